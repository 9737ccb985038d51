disk = {
  name: "root", size: 0, children: [
    { name: "docs", size: 0, children: [
      { name: "cv.pdf", size: 120, children: [] },
      { name: "notes.txt", size: 4, children: [] }
    ] },
    { name: "music", size: 0, children: [{ name: "song.mp3", size: 3000, children: [] }] },
    { name: "todo.md", size: 1, children: [] }
  ]
}

def total_size(entry)
  entry[:size] + entry[:children].sum { |child| total_size(child) }
end

puts total_size(disk)
