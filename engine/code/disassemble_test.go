package code

import "testing"

func TestEveryOpHasAName(t *testing.T) {
	if len(opNames) != int(GetConst)+1 {
		t.Errorf("%d names for %d ops", len(opNames), GetConst+1)
	}
}
