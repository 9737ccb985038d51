package edge

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"encoding/xml"
	"html"
	"image/png"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"ambler/engine/link"
)

const (
	testSite = "https://ambler.test"
	puzzle   = `# Who is upstairs?
# The answer is forty-two.
floor = choose(1..99)
must floor > 41 # It is high up
must floor < 43
puts "ran"
`
	markupText = `"><script>alert('x')</script> & </title> %s`
)

func previewAddress(t *testing.T, document link.Document) string {
	t.Helper()
	payload, err := link.Encode(document)
	if err != nil {
		t.Fatal(err)
	}
	return testSite + previewPath + payload
}

func request(t *testing.T, method, address string) Response {
	t.Helper()
	parsed, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	return Answer(method, parsed)
}

func oembedAddress(target, more string) string {
	return testSite + oembedPath + "?url=" + url.QueryEscape(target) + more
}

// attribute finds the value of the attribute that follows a prefix in HTML.
func attribute(t *testing.T, body, prefix string) string {
	t.Helper()
	match := regexp.MustCompile(regexp.QuoteMeta(prefix) + `="([^"]*)"`).FindStringSubmatch(body)
	if match == nil {
		t.Fatalf("no %s in\n%s", prefix, body)
	}
	return html.UnescapeString(match[1])
}

func property(t *testing.T, body, name string) string {
	t.Helper()
	return attribute(t, body, `<meta property="og:`+name+`" content`)
}

func readRich(t *testing.T, response Response) rich {
	t.Helper()
	decode := map[string]func([]byte, any) error{
		"application/json":        json.Unmarshal,
		"text/xml; charset=utf-8": xml.Unmarshal,
	}[response.Headers["Content-Type"]]
	var got rich
	if response.Status != statusOK || decode == nil {
		t.Fatalf("response %+v", response)
	}
	if err := decode([]byte(response.Body), &got); err != nil {
		t.Fatal(err)
	}
	return got
}

func TestPreviewGivesTitleAndCluesButNoAnswer(t *testing.T) {
	address := previewAddress(t, link.Document{Source: puzzle})
	body := request(t, "GET", address).Body
	for name, want := range map[string]string{
		"title":       "Who is upstairs?",
		"description": "It is high up · floor < 43",
		"type":        "website",
		"url":         address,
	} {
		if got := property(t, body, name); got != want {
			t.Errorf("og:%s = %q, want %q", name, got, want)
		}
	}
	if strings.Contains(body, "forty-two") {
		t.Error("the preview gives the story away")
	}
	if got := attribute(t, body, "<a href"); got != strings.Replace(address, testSite+"/p/", "../#p=", 1) {
		t.Errorf("people are sent to %s", got)
	}
	if _, err := png.Decode(strings.NewReader(request(t, "GET", property(t, body, "image")).Body)); err != nil {
		t.Errorf("og:image: %v", err)
	}
}

func TestTitles(t *testing.T) {
	cases := []struct {
		document    link.Document
		query, want string
	}{
		{link.Document{Disks: 7}, "", "Towers of Hanoi (disks: 7)"},
		{link.Document{Disks: 7}, "?lang=zh", "汉诺塔（7 个圆盘）"},
		{link.Document{Source: "loop { }"}, "", "A program in Ambler"},
		{link.Document{Source: "def ("}, "", "A program in Ambler"},
		{link.Document{Source: "\ufeff# Two\twords\x01\r\n1\r\n"}, "", "Two words"},
		{link.Document{Source: "# " + strings.Repeat("楼", 500)}, "", strings.Repeat("楼", maxTitle-1) + "…"},
	}
	for _, c := range cases {
		if got := property(t, request(t, "GET", previewAddress(t, c.document)+c.query).Body, "title"); got != c.want {
			t.Errorf("title = %q, want %q", got, c.want)
		}
	}
}

func TestManyCluesAreCutShort(t *testing.T) {
	body := request(t, "GET", previewAddress(t, link.Document{Source: strings.Repeat("must x # 五层\n", 5000)})).Body
	if length := utf8.RuneCountInString(property(t, body, "description")); length > maxDescription {
		t.Errorf("the description has %d characters", length)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	address := previewAddress(t, link.Document{Source: "# " + markupText + "\nmust true # " + markupText})
	address += "?caption=" + url.QueryEscape("1:"+markupText)
	body := request(t, "GET", address).Body
	if property(t, body, "title") != markupText || property(t, body, "description") != markupText {
		t.Errorf("the text was changed:\n%s", body)
	}
	if strings.Count(body, "<script") != 1 || strings.Count(body, "</title>") != 1 {
		t.Errorf("the text became markup:\n%s", body)
	}
	for _, kind := range []string{"application/json+oembed", "text/xml+oembed"} {
		got := readRich(t, request(t, "GET", attribute(t, body, `type="`+kind+`" href`)))
		if got.Title != markupText || attribute(t, got.HTML, " title") != markupText || strings.Count(got.HTML, "<") != 6 {
			t.Errorf("%s: %+v", kind, got)
		}
	}
}

func TestPolicyAllowsTheScript(t *testing.T) {
	sum := sha256.Sum256([]byte(forwardScript))
	if hash := base64.StdEncoding.EncodeToString(sum[:]); !strings.Contains(forwardPolicy, hash) {
		t.Errorf("the policy needs the hash %s", hash)
	}
}

func TestOEmbedKeepsToTheSizeAllowed(t *testing.T) {
	address := previewAddress(t, link.Document{Source: puzzle})
	for query, want := range map[string][2]int{
		"":                                   {figureWidth, figureHeight},
		"&maxwidth=5000&maxheight=0&other=1": {figureWidth, figureHeight},
		"&maxwidth=300&format=xml":           {300, figureHeight},
		"&maxwidth=1&maxheight=99.5":         {1, 99},
	} {
		got := readRich(t, request(t, "GET", oembedAddress(address, query)))
		var frame struct {
			Width  int `xml:"width,attr"`
			Height int `xml:"height,attr"`
		}
		_, iframe, _ := strings.Cut(got.HTML, "</blockquote>")
		if err := xml.Unmarshal([]byte(iframe), &frame); err != nil {
			t.Fatal(err)
		}
		if got.Version != "1.0" || got.Type != "rich" || [2]int{got.Width, got.Height} != want || [2]int{frame.Width, frame.Height} != want {
			t.Errorf("%q: %+v", query, got)
		}
	}
}

func TestOEmbedKeepsTheSettingsOfEitherFormOfLink(t *testing.T) {
	address := previewAddress(t, link.Document{Source: puzzle})
	page := strings.Replace(address, previewPath, "/#p=", 1)
	for _, target := range []string{address + "?panes=tree&example=zebra", page + "&embed&panes=tree#?secret=abc"} {
		got := readRich(t, request(t, "GET", oembedAddress(target, "")))
		if src := attribute(t, got.HTML, "src"); src != page+"&panes=tree&embed" {
			t.Errorf("%s embeds %s", target, src)
		}
	}
}

func TestRefusals(t *testing.T) {
	address := previewAddress(t, link.Document{Source: puzzle})
	cut := address[:len(address)-3]
	for target, want := range map[string]int{
		cut:                                      statusNotFound,
		testSite + "/p/":                         statusNotFound,
		testSite + "/other":                      statusNotFound,
		testSite + oembedPath:                    statusBadRequest,
		oembedAddress(cut, ""):                   statusNotFound,
		oembedAddress(testSite+"/", ""):          statusNotFound,
		oembedAddress(address, "&format=yaml"):   statusNotImplemented,
		oembedAddress(address, "&maxwidth=wide"): statusBadRequest,
		oembedAddress(address, "&maxheight=NaN"): statusBadRequest,
		oembedAddress(strings.Replace(address, "ambler.test", "other.test", 1), ""): statusNotFound,
	} {
		if got := request(t, "GET", target).Status; got != want {
			t.Errorf("%s: status %d, want %d", target, got, want)
		}
	}
	if body := request(t, "GET", cut).Body; !strings.Contains(body, "cut off") {
		t.Errorf("a cut link says:\n%s", body)
	}
	if got := request(t, "POST", address); got.Status != statusMethodNotAllowed || got.Headers["Allow"] == "" {
		t.Errorf("POST: %+v", got)
	}
}
