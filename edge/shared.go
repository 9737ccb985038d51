package edge

import (
	"net/url"
	"strings"
	"unicode"

	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/link"
	"ambler/engine/message"
)

// Lengths are in characters. Chat apps show no more than about this much.
const (
	maxTitle       = 120
	maxDescription = 1000
)

// shared is what an address of the form /p/PAYLOAD?SETTINGS stands for.
type shared struct {
	payload  string
	settings url.Values // for the page, which reads them as it does those of a fragment
	title    string
	clues    []string
}

func readShared(payload string, settings url.Values) (shared, error) {
	for _, name := range []string{"p", "example", "embed"} {
		settings.Del(name) // the preview must describe what opens
	}
	s := shared{payload: payload, settings: settings}
	document, err := link.Decode(payload)
	if err != nil {
		return s, err
	}
	if document.Disks > 0 {
		s.title = s.say(hanoiTitle.With(document.Disks))
	} else {
		s.title, s.clues = outline(document.Source)
	}
	if s.title == "" {
		s.title = s.say(untitled.With())
	}
	return s, nil
}

// outline leaves the story out, since an author may have noted the answer there.
func outline(source string) (title string, clues []string) {
	file, err := syntax.Parse(source)
	if err != nil {
		return "", nil // the page explains the mistake
	}
	room := maxDescription
	for _, clue := range file.Clues() {
		if room <= 0 {
			break
		}
		wording := clue.Wording
		if wording == "" {
			span := clue.Condition.Extent()
			wording = source[span.Start:span.End]
		}
		clues = append(clues, oneLine(wording, room))
		room -= len([]rune(wording))
	}
	return oneLine(file.Heading().Title, maxTitle), clues
}

// oneLine makes text fit to stand in HTML and XML, neither of which allows control characters.
func oneLine(text string, most int) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	characters := []rune(strings.Join(words, " "))
	if len(characters) > most {
		characters = append(characters[:most-1], '…')
	}
	return string(characters)
}

func (s shared) language() string {
	if strings.HasPrefix(s.settings.Get("lang"), "zh") {
		return "zh-Hans"
	}
	return "en"
}

func (s shared) say(text message.Text) string {
	if s.language() == "en" {
		return text.String()
	}
	return message.Plain(text.Zh)
}

func (s shared) description() string {
	if len(s.clues) == 0 {
		return s.say(invitation.With())
	}
	return oneLine(strings.Join(s.clues, " · "), maxDescription)
}

// page is the address of the playground itself, under base.
func (s shared) page(base string) string {
	return link.Address(base, s.payload) + s.query("&")
}

func (s shared) query(separator string) string {
	if len(s.settings) == 0 {
		return ""
	}
	return separator + s.settings.Encode()
}
