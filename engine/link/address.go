package link

import "strings"

// Address gives the link to a payload on the site at base.
func Address(base, payload string) string {
	site, _, _ := strings.Cut(base, "#")
	return site + "#p=" + payload
}

// Open reads a link as a person pastes it: a whole address with `#p=` or `/p/`, or the
// payload alone, perhaps in quotes or brackets, or folded over lines by a mail program.
func Open(pasted string) (Document, error) {
	payload, found := findPayload(pasted)
	if !found {
		return Document{}, refusal(noPayload)
	}
	return Decode(payload)
}

func findPayload(pasted string) (payload string, found bool) {
	address := strings.Trim(strings.Join(strings.Fields(pasted), ""), "\ufeff\u200b<>()[]\"'“”‘’.,;!。，")
	page, fragment, _ := strings.Cut(address, "#")
	if payload, found := parameter(fragment, "p"); found {
		return payload, true
	}
	path, _, _ := strings.Cut(page, "?")
	if at := strings.LastIndex(path, "/p/"); at >= 0 {
		payload = strings.TrimSuffix(path[at+len("/p/"):], "/")
		return payload, !strings.ContainsAny(payload, "/.")
	}
	if payload, found := parameter(page, "p"); found {
		return payload, true
	}
	return page, page != "" && !strings.ContainsAny(page, "/:.=")
}

// parameter finds `name=value` in an address's fragment, and ignores the `#?secret=…`
// that WordPress appends to it.
func parameter(fragment, name string) (value string, found bool) {
	own, _, _ := strings.Cut(fragment, "#")
	for pair := range strings.SplitSeq(own, "&") {
		if value, found := strings.CutPrefix(pair, name+"="); found {
			return value, true
		}
	}
	return "", false
}
