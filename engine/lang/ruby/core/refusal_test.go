package core_test

import (
	"strings"
	"testing"

	"ambler/engine/machine"
)

func TestWhatIsUnsupportedNeverPassesForMissing(t *testing.T) {
	for source, named := range map[string]string{
		`require "matrix"; class Matrix; def corner = 1; end`:                 "Matrix",
		`require "time"; class Date; end`:                                     "Date",
		`class Time; end; Time.now`:                                           "Time.now",
		`class Time; end; Time.new`:                                           "Time#initialize",
		`class Time; def initialize; end; end; puts Time.new`:                 "Time#to_s",
		`class Time; def initialize; end; end; p [Time.new]`:                  "Time#inspect",
		`class Time; def initialize; end; end; {Time.new => 1}`:               "Time#hash",
		`class Time; def initialize; end; end; Time.new == Time.new`:          "Time#<=>",
		`class Time; def initialize; end; end; [Time.new].include?(Time.new)`: "Time#<=>",
		`class Time; def initialize; end; end; [*Time.new]`:                   "Time#to_a",
		`class Time; def initialize; end; end; Time.new.dup`:                  "Time#initialize_copy",
		`class Time; end; Class.new(Time) { def initialize = super }.new`:     "Time#initialize",
		`class Dir; def initialize; end; end; Dir.new.map { 1 }`:              "Dir#each",
		`class File; def initialize = puts(1); end; File.new`:                 "File#puts",
		`class File; end; File::SEPARATOR`:                                    "File::SEPARATOR",
		`class Float; def <=>(_) = nil; end; 1.0..2.0`:                        "Float#<=>",
		`class Hash; def [](_) = true; end; Set.new.include?(1)`:              "Hash#[]",
		`String.new << 200`: "binary string",
		`200.chr << 200`:    "binary string",
		`class String; def *(_) = ""; end; ["a", 2].inject(:*)`: "String#*",
		`module Process; end`:                                                "Process",
		`def Object.const_missing(_) = 1; File`:                              "File",
		`class String; def method_missing(*) = 1; end; "".unicode_normalize`: "String#unicode_normalize",
		`class String; alias plain unicode_normalize; end`:                   "String#unicode_normalize",
		`"".method(:unicode_normalize)`:                                      "String#unicode_normalize",
		`def method_missing(*) = 1; send(:binding)`:                          "Kernel#binding",
		`include Math; erf(0)`:                                               "Math#erf",
		`send(:block_given?)`:                                                "Kernel#block_given?",
		`p $_`:                                                               "$_",
		`$. = 3`:                                                             "$.",
		`def gets = 1; gets; print`:                                          "$_",
		`Rational(1, 2).step`:                                                "Rational#step",
		`[1].lazy.with_index(1.5).to_a`:                                      "with_index",
		`("a".."e").step(0) { break }`:                                       "Range#step",
		`__ENCODING__`:                                                       "__ENCODING__",
		`send(:lambda) { 1 }`:                                                "lambda",
		`class Integer; def to_s = "n"; end`:                                 "Integer#to_s",
		`class Integer; def +(_) = 0; end; [1, 2].inject(:+)`:                "Integer#+",
		`class Symbol; def <=>(_) = 0; end; [:b, :a].send(:sort)`:            "Symbol#<=>",
		`class Float; def ==(_) = true; end; [1.0].include?(2.0)`:            "Float#==",
		`module A; end; module B; end; A.prepend(B); Class.new { include B; include A }`: "prepend",
		`300.times { class << Object.new; OWN = 1; end }`:                                "256",
	} {
		m := start(t, "begin\n"+source+"\nrescue Exception\nend")
		if advance(m); m.Status() != machine.Failed {
			t.Errorf("%s: was not refused", source)
		} else if text := m.Fault().Message; !strings.Contains(text, named) || !strings.Contains(text, "not supported") {
			t.Errorf("%s: %s", source, text)
		}
	}
}
