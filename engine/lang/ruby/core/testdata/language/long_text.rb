# A long string that is not ASCII is indexed in any order, and between changes.
text = "aé漢😀" * 100
characters = text.chars
places = [*0...400, *399.downto(0), *(0...400).map { |i| i * 137 % 400 }]
p places.all? { |i| text[i] == characters[i] }
p text[300]
text[2] = "z"
p text[301], text[2]
text[0, 2] = "éa"
p text[1], text[302, 3], text[400, 1]
text << "end"
p text[400], text[-1]
text.replace("ü" * 300)
p text[299], text[300]
