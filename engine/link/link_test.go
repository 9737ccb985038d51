package link

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"ambler/engine/message"
)

var sample = Document{
	Source:   "# 五层楼 <b>\"&'\r\nx = choose(1..5)\nmust x > 2 # 🙂\n",
	Strategy: "early", Seed: "-7", Step: "c0v2", View: "tree", Play: true,
	VersusStrategy: "written", VersusSource: "x = 1", VersusStep: "c0v1.s2",
	Marks: "p0-3.x1-2", Moves: "ACab", Breakpoints: "2.3", Pictures: "pin:棋盘,table:solve.memo", Calls: "helpers.repeats",
}

func encode(t testing.TB, document Document) string {
	t.Helper()
	payload, err := Encode(document)
	if err != nil {
		t.Fatal(err)
	}
	return payload
}

func packed(t testing.TB, fields string) string {
	t.Helper()
	payload, err := pack([]byte(fields))
	if err != nil {
		t.Fatal(err)
	}
	return payload
}

func refusedAs(err error, entry message.Entry) bool {
	var refused *Error
	return errors.As(err, &refused) && refused.Text().Key == entry.Key
}

func noise(length int) string {
	data := make([]byte, length)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // never fails
	return string(data)
}

func TestRoundTrip(t *testing.T) {
	documents := []Document{
		{},
		sample,
		{Disks: 64, Step: "83010348331692982264"},
		{Source: "\ufeff\x00\xff\t"},
		{Source: noise(MaxSource), Strategy: "written"},
	}
	for index, document := range documents {
		if got, err := Decode(encode(t, document)); err != nil || got != document {
			t.Errorf("document %d came back changed (error %v)", index, err)
		}
	}
}

func TestDictionaryIsUnchanged(t *testing.T) {
	if checksum(dictionary) != "98878579" {
		t.Error("the dictionary of version 1 has changed, which breaks the links that use it")
	}
}

func TestPayloadsSurviveChatApps(t *testing.T) {
	for length := range 200 {
		payload := encode(t, Document{Source: noise(length)})
		if strings.TrimRight(payload, "_-") != payload || strings.ContainsAny(payload, "+/=") {
			t.Fatalf("payload %s has a letter that may be lost", payload)
		}
	}
}

func TestEveryCutAndChangeIsNoticed(t *testing.T) {
	payload := encode(t, sample)
	for at := range payload {
		broken := []string{payload[:at], payload[:at] + payload[at+1:], payload[:at+1] + payload[at:]}
		for _, letter := range "0129AZaz-_% " {
			if changed := payload[:at] + string(letter) + payload[at+1:]; changed != payload {
				broken = append(broken, changed)
			}
		}
		for _, text := range broken {
			if _, err := Decode(text); !refusedAs(err, damaged) && !refusedAs(err, newerOrDamaged) {
				t.Fatalf("Decode(%q) gave error %v", text, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	cases := []struct {
		name, payload string
		want          message.Entry
	}{
		{"a later version", "2abc" + checksum("2abc"), newer},
		{"an unknown field that matters", packed(t, "\x01\x01x\x7f\x01y"), newer},
		{"a field twice", packed(t, "\x01\x01x\x01\x01y"), damaged},
		{"a field longer than the link", packed(t, "\x01\x09x"), damaged},
		{"65 disks", packed(t, "\x03\x0265"), damaged},
		{"a bomb", packed(t, strings.Repeat("\x00", 8<<20)), tooLarge},
		{"one byte too many", packed(t, "\x01\x81\x80\x10"+strings.Repeat("x", MaxSource+1)), tooLarge},
		{"endless letters", strings.Repeat("1", maxPayload+1), tooLarge},
	}
	for _, c := range cases {
		if _, err := Decode(c.payload); !refusedAs(err, c.want) {
			t.Errorf("%s: error %v, want %s", c.name, err, c.want.Key)
		}
	}
}

func TestUnknownOptionalFieldIsSkipped(t *testing.T) {
	if got, err := Decode(packed(t, "\x01\x01x\x7e\x01y")); err != nil || got != (Document{Source: "x"}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestEncodeRefusesWhatCouldNotBeOpened(t *testing.T) {
	if _, err := Encode(Document{Source: strings.Repeat("x", MaxSource+1)}); !refusedAs(err, tooLarge) {
		t.Errorf("a large source: %v", err)
	}
	for _, document := range []Document{{Disks: 65}, {Disks: -1}, {Seed: "1.5"}, {Step: "a b"}} {
		if _, err := Encode(document); !refusedAs(err, badSetting) {
			t.Errorf("%+v: %v", document, err)
		}
	}
}

func TestOpenReadsLinksAsPasted(t *testing.T) {
	payload := encode(t, sample)
	for _, form := range []string{
		"PAYLOAD", "#p=PAYLOAD", "p=PAYLOAD&step=3", "\ufeffhttps://example.org/a/#p=PAYLOAD\r\n",
		"https://example.org/#embed&p=PAYLOAD&step=4", "https://example.org/#p=PAYLOAD#?secret=aB3",
		"https://example.org/p/#p=PAYLOAD", "https://example.org/p/PAYLOAD?lang=zh#?secret=aB3",
		"<file:///tmp/ambler.html#p=PAYLOAD>", "“https://example.org/#p=PAYLOAD”.",
		"https://example.org/#p=" + payload[:20] + "\n  " + payload[20:],
	} {
		if got, err := Open(strings.Replace(form, "PAYLOAD", payload, 1)); err != nil || got != sample {
			t.Errorf("%q: %v", form, err)
		}
	}
	for _, other := range []string{"", "https://example.org/", "https://example.org/p/index.html", "puzzle.rb"} {
		if _, err := Open(other); !refusedAs(err, noPayload) {
			t.Errorf("%q: %v", other, err)
		}
	}
}

// FuzzDecode also tries its input behind a true checksum and behind the compressor,
// which would otherwise turn almost everything away.
func FuzzDecode(f *testing.F) {
	payload := encode(f, sample)
	fields, _ := marshal(sample)
	f.Add(payload)
	f.Add(payload[:len(payload)-checksumLength])
	f.Add("https://example.org/p/" + payload + "?x#?secret=1")
	f.Add(string(fields))
	f.Fuzz(func(t *testing.T, input string) {
		check := func(document Document, err error) {
			if err != nil {
				return
			}
			fields, err := marshal(document)
			if err != nil {
				t.Fatalf("%+v was opened but cannot be shared: %v", document, err)
			}
			if again, err := unmarshal(fields); err != nil || again != document {
				t.Fatalf("%+v came back as %+v (%v)", document, again, err)
			}
		}
		check(Open(input))
		check(Decode(input + checksum(input)))
		check(unmarshal([]byte(input)))
	})
}
