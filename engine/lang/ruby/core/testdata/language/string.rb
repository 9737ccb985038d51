def attempt
  p yield
rescue => error
  puts "#{error.class}: #{error.message}"
end

s = "hello, world"
p s[0], s[-1], s[12], s[12, 1], s[13, 1], s[0, 5], s[7..], s[..-8], s["wor"], s["x"], s.size, s.chars.first(2), s.bytes.first(2), s.ord, s.chr
p s.upcase, "ÉCOLE".downcase, "hELLO wORLD".capitalize, "Hi".swapcase, s.reverse, " a\n".strip, " a ".lstrip, " a ".rstrip, "a\r\n".chomp, "abc".chomp("c"), "ab".chop
p s.index("o"), s.index("o", 5), s.rindex("o"), s.rindex("o", 5), s.index("z"), s.include?("lo"), s.start_with?("x", "he"), s.end_with?("d"), s.count("lo"), s.count("a-y", "^l")
p s.split, s.split(","), " a  b ".split(" "), "a,b,,".split(","), "a,b,,".split(",", -1), "a,b,c".split(",", 2), "abc".split(""), "".split(","), ",a".split(","), "a b c".split(" ", 2)
p s.sub("l", "L"), s.gsub("l", "L"), s.gsub("o") { |m| m.upcase }, s.gsub("l", "l" => "1"), s.gsub("o", '[\0]'), "ab".gsub("", "-"), s.scan("l"), s.dup.sub!("z", "y"), "a.b".gsub(".", "\\\\")
p s.tr("el", "ip"), s.tr("a-y", "b-z"), s.tr("^a-z", "*"), s.tr("lo", ""), s.tr_s("l", "r"), s.delete("l-o"), "aaabbb".squeeze, "aaabbb".squeeze("a"), "a-b".delete("a-")
p "ab".center(7, "*"), "ab".ljust(5, "xy"), "ab".rjust(5), "abc".center(2), "ab" * 3, "a" + "b", s.partition(", "), s.rpartition("o"), s.delete_prefix("he"), s.delete_suffix("x")
p %w[a az zz Zz a9 1.9 -9 a-9 Az99 zz99 * 1.9.9].map(&:succ), "".succ, "a".upto("e").to_a, "a\nb\n".lines, "a\nb".lines(chomp: true), "a\n\nb".each_line.to_a
p "a" <=> "b", "a" <=> 1, "a" < "B", "a".casecmp("A"), "a".casecmp?("A"), "a" == :a, "a".eql?("a"), "a".equal?("a"), "b".between?("a", "c"), "1f".hex, "17".oct
t = +"abc"
t << "d" << 101
t[0] = "XY"
t[-1, 1] = ""
t[1..2] = "-"
t["c"] = "C"
p t, t.insert(1, "+"), t.insert(-1, "!"), t.prepend("<"), t.concat(">", ">"), t.slice!(0, 2), t.upcase!, t.upcase!, t.reverse!, t.replace("z"), t.clear, String.new("a"), String.new
u = "汉诺塔🙂é"
p u.size, u.bytesize, u[1], u[-2..], u.reverse, u.index("塔"), u.chars, u.center(7, "·"), u.ord, u.upcase, u.ascii_only?, u.tr("汉", "漢")
p "q\"\\\n\t\e\0\#{x} #a", "a b".to_sym, :a?, :[]=, :"9", :@a, :a <=> :b, :ab.size, :ab[0], :ab.upcase, :a.succ, :ab.start_with?("a"), :upcase.to_proc.call("a"), %i[b a].sort
attempt { "a" + 1 }
attempt { "a" + nil }
attempt { "a" * -1 }
attempt { "a".freeze << "b" }
attempt { "a".dup[5] = "x" }
attempt { "a" < 1 }
attempt { "".ord }
p ("\xc3" + "\xa9").size, (+"\xc3" << "\xa9").size, ("é" * 3 + "ü").size, "" * 5, "ab" * 0
puts <<~JOINED
  one \
  line
JOINED
p 'a\\b'.count('\\a'), 'a\\b'.delete('\\b'), 'a\\b'.tr('\\', "/"), 'a\\b'.tr('\\\\a', "12")
