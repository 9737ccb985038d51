package edge

import (
	"encoding/json"
	"encoding/xml"
	"net/url"
	"strconv"
	"strings"
)

const (
	figureWidth  = 680
	figureHeight = 580
)

// rich is oEmbed's response for content that is HTML.
type rich struct {
	XMLName      xml.Name `json:"-" xml:"oembed"`
	Version      string   `json:"version" xml:"version"`
	Type         string   `json:"type" xml:"type"`
	Title        string   `json:"title" xml:"title"`
	ProviderName string   `json:"provider_name" xml:"provider_name"`
	ProviderURL  string   `json:"provider_url" xml:"provider_url"`
	HTML         string   `json:"html" xml:"html"`
	Width        int      `json:"width" xml:"width"`
	Height       int      `json:"height" xml:"height"`
}

func oembed(address *url.URL) Response {
	query := address.Query()
	format := query.Get("format")
	if format != "" && format != "json" && format != "xml" {
		return refuse(statusNotImplemented, "The format must be json or xml.")
	}
	width, widthOK := atMost(figureWidth, query.Get("maxwidth"))
	height, heightOK := atMost(figureHeight, query.Get("maxheight"))
	if !widthOK || !heightOK {
		return refuse(statusBadRequest, "maxwidth and maxheight must be numbers of pixels.")
	}
	if query.Get("url") == "" {
		return refuse(statusBadRequest, "The url parameter is required.")
	}
	payload, settings, found := ownLink(query.Get("url"), address.Host)
	if !found {
		return refuse(statusNotFound, "The url is not a link to a program on this site.")
	}
	s, err := readShared(payload, settings)
	if err != nil {
		return refuse(statusNotFound, err.Error())
	}
	site := origin(address) + "/"
	var frame markup
	// WordPress loads the script that resizes a figure and opens its links only if a blockquote comes first. It
	// drops the attribute, and shows the link until the figure has started. Other consumers show just the figure.
	frame.write(`<blockquote hidden=""><a href="%s">%s</a></blockquote>`, s.page(site), s.title)
	frame.write(`<iframe src="%s" width="%s" height="%s" title="%s" frameborder="0" loading="lazy"></iframe>`,
		s.page(site)+"&embed", strconv.Itoa(width), strconv.Itoa(height), s.title)
	return rich{
		Version: "1.0", Type: "rich", Title: s.title, ProviderName: "Ambler", ProviderURL: site,
		HTML: frame.String(), Width: width, Height: height,
	}.respond(format)
}

// atMost applies a consumer's limit. Consumers that have none send nothing, or 0.
func atMost(size int, limit string) (int, bool) {
	if limit == "" || limit == "0" {
		return size, true
	}
	pixels, err := strconv.ParseFloat(limit, 64)
	return int(min(pixels, float64(size))), err == nil && pixels >= 1
}

// ownLink reads both forms of link on this host: /p/PAYLOAD and /#p=PAYLOAD.
func ownLink(text, host string) (payload string, settings url.Values, found bool) {
	target, err := url.Parse(text)
	if err != nil || !strings.EqualFold(target.Host, host) || (target.Scheme != "http" && target.Scheme != "https") {
		return "", nil, false
	}
	if payload, found := strings.CutPrefix(target.Path, previewPath); found {
		return payload, target.Query(), true
	}
	_, fragment, _ := strings.Cut(text, "#")
	fragment, _, _ = strings.Cut(fragment, "#") // WordPress's suffix
	settings = (&url.URL{RawQuery: fragment}).Query()
	return settings.Get("p"), settings, settings.Has("p")
}

// The encoders cannot fail on a struct of strings and integers.
func (r rich) respond(format string) Response {
	if format == "xml" {
		body, _ := xml.Marshal(r)
		return respond(statusOK, "text/xml; charset=utf-8", xml.Header+string(body))
	}
	body, _ := json.Marshal(r)
	return respond(statusOK, "application/json", string(body))
}
