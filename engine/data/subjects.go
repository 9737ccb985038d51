package data

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/minisort"
	"ambler/engine/state"
)

// A subject is what one picture shows throughout a run: the value of some variables that always
// agree, or all the nodes of a family.
type subject struct {
	id     string
	names  []string
	tracks []*track
	refs   []ref
	family *family

	// history has each value that it was seen to take. Of the largest, first is the earliest and largest the latest.
	history        []sighting
	first, largest *sketch
	// changes says that one object was altered, and grows and shrinks that its length was.
	changes, grows, shrinks bool
	// presence is the share of the samples in which it existed, and remains says that the last is among them.
	presence float64
	remains  bool
	// axes is the most indexes that the text gives it, and indexed says that a variable is one of them.
	axes               int
	walked, indexed    bool
	markerChars        int
	callers            int
	shared, holdsNodes bool

	// forms are the ways to draw it, the best first.
	forms    []form
	standing standing
	// layers are the subjects that are laid over it, and layer says how it is laid over another.
	layers []*subject
	layer  layer

	// These are worked out when first needed.
	looks     *looks
	build     *build
	positions map[form]*layout
	rooms     map[form]room
}

// A standing says whether a subject is drawn unasked.
type standing uint8

const (
	drawn   standing = iota
	offered          // it is listed among the others
	minor            // it is a part of another, or is as well said in a line of text
)

// subjects groups the tracks and decides how to draw each group. No ID is one of those taken.
func (s *study) subjects(taken []string) (subjects []*subject) {
	var groups []*subject
	for _, each := range s.tracks {
		if s.families.claims(each) {
			continue
		}
		index := slices.IndexFunc(groups, func(group *subject) bool { return group.admits(each) })
		if index < 0 {
			index, groups = len(groups), append(groups, &subject{})
		}
		groups[index].tracks = append(groups[index].tracks, each)
	}
	for _, group := range groups {
		// What was never seen with contents is judged when it has some.
		if group.summarize(s); group.largest.length > 0 || s.samples == 1 {
			group.forms, group.standing = formsOf(group, s.usage), standingOf(group)
			if group.largest.kind <= lang.Set && group.largest.all(func(part *sketch) bool { return s.families.byBreed[part.breed()] != nil }) {
				group.holdNodes()
			}
			subjects = append(subjects, group)
		}
	}
	subjects = append(subjects, s.families.subjects(s)...)
	findLayers(subjects, s.usage)
	demote(subjects)
	minisort.Stable(subjects, func(a, b *subject) int {
		return cmp.Or(cmp.Compare(a.standing, b.standing), cmp.Compare(b.importance(), a.importance()))
	})
	for _, each := range subjects {
		each.id = each.freeID(taken)
		taken = append(taken, each.id)
	}
	return subjects
}

// admits says that a track has held one of the subject's objects, and never another at the same time.
func (s *subject) admits(added *track) (shares bool) {
	serials := map[int]bool{}
	for _, seen := range added.history {
		serials[seen.serial] = seen.sketch != nil
	}
	for _, member := range s.tracks {
		if member.kind != added.kind {
			return false
		}
		for sample, seen := range member.history {
			if sample < len(added.history) && seen.sketch != nil && added.history[sample].sketch != nil && added.history[sample].serial != seen.serial {
				return false
			}
			// Variables that take many objects in turn may hand one on without standing for the same thing.
			together := sample < len(added.history) && seen.sketch != nil && added.history[sample].sketch != nil
			shares = shares || together || serials[seen.serial] && (member.objects == 1 || added.objects == 1)
		}
	}
	return shares
}

func (s *subject) summarize(from *study) {
	for sample := range from.samples {
		index := slices.IndexFunc(s.tracks, func(each *track) bool { return sample < len(each.history) && each.history[sample].sketch != nil })
		if s.remains = index >= 0; s.remains {
			s.presence += 1 / float64(from.samples)
			s.see(s.tracks[index].history[sample])
		}
	}
	for _, each := range s.tracks {
		s.names, s.refs = appendNew(s.names, each.name), appendNew(s.refs, each.ref)
		s.axes, s.walked = max(s.axes, from.usage.axes[each.ref]), s.walked || from.usage.walked[each.ref]
		s.callers, s.shared = max(s.callers, each.callers), s.shared || each.shared
	}
	s.shared = s.shared && s.callers == 0
	for variable, uses := range from.usage.uses {
		for _, each := range uses {
			if slices.Contains(s.refs, each.collection) {
				s.indexed = s.indexed || each.role <= leads
				s.markerChars = max(s.markerChars, from.nameChars[variable])
			}
		}
	}
}

func (s *subject) see(seen sighting) {
	if count := len(s.history); count > 0 && s.history[count-1].serial == seen.serial {
		last := s.history[count-1]
		if last.sketch == seen.sketch || last.equal(seen.sketch) {
			return
		}
		s.changes, s.grows, s.shrinks = true, s.grows || seen.length > last.length, s.shrinks || seen.length < last.length
	}
	s.history = append(s.history, seen)
	order := 1
	if s.largest != nil {
		order = cmp.Or(cmp.Compare(seen.length, s.largest.length), cmp.Compare(seen.size, s.largest.size))
	}
	if order > 0 {
		s.first = seen.sketch
	}
	if order >= 0 {
		s.largest = seen.sketch
	}
}

// holdNodes makes it a plain collection of labels, since its elements are drawn as nodes. One that
// never changes is only the way to them.
func (s *subject) holdNodes() {
	s.forms = slices.DeleteFunc(s.forms, func(as form) bool { return as == recordsForm })
	if !s.changes && !s.indexed || s.largest.kind == lang.Map {
		s.standing = max(s.standing, offered)
	}
	s.holdsNodes = true
}

// always says that every value that it was seen to take passes a test.
func (s *subject) always(test func(*sketch) bool) bool {
	return !slices.ContainsFunc(s.history, func(seen sighting) bool { return !test(seen.sketch) })
}

func standingOf(s *subject) standing {
	value, parts, objects := s.largest, 0, 0
	overlaps := false
	for _, each := range s.tracks {
		parts, objects, overlaps = parts+each.parts, objects+each.objects, overlaps || each.overlaps
	}
	// A pair or a triple that is never altered is a place, a key or a move.
	isTuple := (value.isList() || value.kind == lang.Record) && len(s.history) > 2 && !s.changes && !s.indexed && value.length <= 3 &&
		value.all((*sketch).isLeaf) && s.always(func(seen *sketch) bool { return seen.length == value.length })
	switch {
	case 2*parts > objects && (value.kind != lang.Text || s.axes == 0), isTuple:
		return minor
	case value.kind == lang.Text && !overlaps && !s.changes && (s.axes == 0 && !s.indexed || value.length < 2):
		return minor
	case value.kind >= lang.Record && value.length > 0 && !value.some(func(field *sketch) bool { return field.isLeaf() && !field.isFlag() }) && value.some(func(field *sketch) bool { return !field.isLeaf() }):
		return minor // its fields have the pictures
	case value.length == 0:
		return minor
	}
	return drawn
}

// demote leaves out what only steers a program that has something better to show: a fixed table of
// moves or lines, a fixed place, an input that the program works on a copy of, or one that is soon gone.
func demote(subjects []*subject) {
	lasts := func(s *subject) bool { return s.standing == drawn && s.presence > 0.5 }
	for _, s := range subjects {
		if s.standing == drawn && s.family == nil && s.presence < 0.25 && len(s.history) == 1 && !s.remains && slices.ContainsFunc(subjects, lasts) {
			s.standing = offered
		}
		if s.standing != drawn || len(s.history) != 1 || forms[s.forms[0]].kind == state.GraphPicture || len(s.layers) > 0 {
			continue
		}
		isMoves := s.largest.all(func(move *sketch) bool { return move.isList() && move.length <= 3 && move.all((*sketch).isInt) })
		isPlace := s.largest.pair().axes == 2
		isBetter := func(other *subject) bool {
			isCopy := other.family == nil && other.first.equal(s.largest) && (other.indexed || other.changes)
			return other != s && other.standing == drawn && (isCopy && !s.indexed || (isMoves && s.axes < 2 || isPlace) && forms[other.forms[0]].weight > 2)
		}
		if slices.ContainsFunc(subjects, isBetter) {
			if s.standing = offered; isPlace {
				s.standing = minor
			}
		}
	}
}

// importance puts first what is large in structure, lasts, changes and is indexed. What only
// collects results goes after that.
func (s *subject) importance() float64 {
	score := 4*s.presence + forms[s.forms[0]].weight
	if s.changes && (s.shrinks || !s.grows || s.indexed) || s.callers > 0 {
		score += 2
	} else if s.changes || len(s.history) > 1 {
		score++
	}
	if s.indexed {
		score += 1.5
	}
	if slices.ContainsFunc(s.tracks, func(each *track) bool { return each.parameter && each.callers > 1 }) || s.layer != noLayer {
		score += 2 // it is what the recursion works through, or on
	}
	return score
}

// freeID gives its first name, or else that with the name of its function, or else with a number.
func (s *subject) freeID(taken []string) string {
	id := strings.NewReplacer(",", "", ":", "").Replace(s.names[0])
	if s.family != nil {
		if breed := s.family.breeds[0]; !strings.ContainsAny(breed, "{[#") {
			id = strings.ReplaceAll(breed, "::", ".")
		}
	} else if declared := s.tracks[0].declared; slices.Contains(taken, id) && declared != nil && declared.Owner != nil {
		for node := declared.Owner; node != nil; node = node.Parent {
			if node.Kind == code.FunctionNode {
				id = node.Name + "." + id
				break
			}
		}
	}
	for base, number := id, 2; slices.Contains(taken, id); number++ {
		id = base + "." + strconv.Itoa(number)
	}
	return id
}
