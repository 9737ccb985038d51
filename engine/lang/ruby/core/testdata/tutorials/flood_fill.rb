def flood(img, r, c, from, to)
  return if r.negative? || c.negative? || img.dig(r, c) != from
  img[r][c] = to
  [[1, 0], [-1, 0], [0, 1], [0, -1]].each { |dr, dc| flood img, r + dr, c + dc, from, to }
end
img = DATA.read.split("\n").map(&:chars)
label = "a"
img.each_index { |r| img[r].each_index { |c| (flood(img, r, c, "#", label.dup); label.succ!) if img[r][c] == "#" } }
puts img.map(&:join)
__END__
##..#
#..##
..#..
