# String's loops, and the methods that are quick enough when built from its natives.
class String
  __include Comparable

  def self.try_convert(value) = __as_string(value)

  def initialize(text = (blank = ""), capacity: nil, encoding: nil)
    __must_be_unicode(encoding) if encoding
    @__born_binary = true if blank && !encoding
    replace(text)
  end

  def to_s = instance_of?(String) ? self : "" + self
  def to_str = to_s
  def +@ = frozen? ? dup : self
  def -@ = frozen? ? self : dup.freeze
  def %(values) = __format(self, *(__as_array(values) || [values]))
  def +(other) = self + __string(other)
  def *(times) = self * __integer(times)
  def <<(other) = self << __string(other)
  def replace(other) = replace(__string(other))
  def initialize_copy(other) = replace(other)
  def include?(part) = include?(__string(part))
  def ==(other) = other == self ? true : false
  alias === ==
  def chr = self[0, 1]
  def clear = replace("")
  def hex = to_i(16)
  def oct = to_i(lstrip.delete("+-").start_with?("0") ? 0 : 8)
  def sum(bits = 16) = (bits = __integer(bits)) > 0 ? bytes.sum % 2**bits : bytes.sum
  def codepoints(&block) = block ? codepoints.each(&block) && self : chars.map(&:ord)
  def each_codepoint(&block) = block ? codepoints(&block) : __enum(:each_codepoint)
  def ascii_only? = size == bytesize && dup.__as_unicode.then { |text| text.size == size && text.valid_encoding? }
  def prepend(*texts) = insert(0, texts.inject("") { |all, text| all + text })
  def concat(*texts) = self << texts.inject(+"") { |all, text| all << text }
  def casecmp(other) = (other = __as_string(other)) && downcase(:ascii) <=> other.downcase(:ascii)
  def casecmp?(other) = (other = __as_string(other)) && downcase(:fold) == other.downcase(:fold)
  def chop = end_with?("\r\n") ? self[0...-2] : self[0...-1]
  def delete_prefix(prefix) = start_with?(prefix = __string(prefix)) ? self[prefix.size..] : self[0..]
  def delete_suffix(suffix) = end_with?(suffix = __string(suffix)) ? self[0, size - suffix.size] : self[0..]

  def <=>(other)
    text = __as_string(other)
    return self <=> text if text
    order = __once(:<=>, other, nil) { other <=> self }
    -__order(order, other, self) unless order.nil?
  end

  def __strict_rational
    top, bottom, extra = strip.split("/", -1)
    valid = top && !extra && top.__whole_float && (bottom.nil? || bottom.__whole_float && bottom[0].between?("0", "9"))
    raise ArgumentError, "invalid value for convert(): #{inspect}" unless valid
    __unsupported("Rational() of #{inspect}") if bottom&.include?(".")
    to_r
  end

  def to_r
    text = lstrip
    sign = text.start_with?("-", "+") ? text.slice!(0) : ""
    whole = text.__take_digits
    decimals = text.delete_prefix!(".") ? text.__take_digits : ""
    number = Rational.__new("#{sign}#{whole}#{decimals}".to_i, 10**decimals.size)
    number *= 10.to_r**text.slice!(0, 1 + text[1, 1].count("+-"))[1..].concat(text.__take_digits).to_i if text.start_with?("e", "E")
    bottom = text.delete_prefix!("/") ? text.__take_digits : ""
    bottom.empty? ? number : number / bottom.to_i
  end

  # Removes the digits at the start, and gives them without their underscores.
  def __take_digits
    count = 0
    count += 1 while self[count]&.between?("0", "9") || count > 0 && self[count] == "_" && self[count + 1]&.between?("0", "9")
    slice!(0, count).delete("_")
  end

  def chomp(ending = "\n")
    ending &&= __string(ending)
    return delete_suffix("\n").delete_suffix("\r") if ending == "\n"
    return delete_suffix(ending || "") unless ending == ""
    text = self[0..]
    text.chop! while text.end_with?("\n")
    text
  end

  def insert(index, text)
    index = __integer(index)
    raise IndexError, "index #{index < 0 ? index + 1 : index} out of string" if index < -size - 1
    self[index < 0 ? index + size + 1 : index, 0] = text
    self
  end

  def slice!(*place)
    removed = __modify[*place]
    self[*place] = "" if removed
    removed
  end

  def partition(separator)
    at = index(separator = __string(separator))
    at ? [self[0, at], separator[0..], self[at + separator.size..]] : [self[0..], "", ""]
  end

  def rpartition(separator)
    at = rindex(separator = __string(separator))
    at ? [self[0, at], separator[0..], self[at + separator.size..]] : ["", "", self[0..]]
  end

  def each_char
    return __enum(:each_char) unless block_given?
    characters = size == bytesize ? "" + self : chars
    count = size
    index = -1
    yield characters[index] while (index += 1) < count
    self
  end

  def each_byte(&block) = block ? bytes.each(&block) && self : __enum(:each_byte)

  # The natives decline a long string. These do it in pieces, between which a run can pause.
  def chars(&block) = block ? each_char(&block) : __pieces.flat_map(&:chars)
  def bytes(&block) = block ? each_byte(&block) : __pieces.flat_map(&:bytes)
  def upcase(*options) = __pieces.map { |piece| piece.upcase(*options) }.join
  def downcase(*options) = __pieces.map { |piece| piece.downcase(*options) }.join
  def swapcase(*options) = __pieces.map { |piece| piece.swapcase(*options) }.join
  def capitalize(*options) = self[0].capitalize(*options) + self[1..].downcase(*options)
  def reverse = __pieces.map(&:reverse).reverse.join
  def inspect = %("#{__pieces.map { |piece| piece.inspect[1...-1] }.join}")
  def tr(from, to) = __pieces.map { |piece| piece.tr(from, to) }.join
  def count(*sets) = __pieces.sum { |piece| piece.count(*sets) }
  def delete(*sets) = __pieces.map { |piece| piece.delete(*sets) }.join

  def squeeze(*sets)
    last = ""
    __pieces.map { |piece| (last + piece).squeeze(*sets)[last.size..].tap { last = piece[-1] } }.join
  end

  def __pieces
    pieces = []
    done = 0
    done += (pieces << __piece(done))[-1].bytesize while done < bytesize
    pieces
  end

  def split(separator = nil, limit = 0, &block)
    separator = separator.nil? ? " " : __pattern(separator)
    fields = empty? ? [] : __fields(separator, __integer(limit), separator == " ")
    fields.pop while limit == 0 && fields[-1]&.empty?
    block ? fields.each(&block) && self : fields
  end

  def __fields(separator, limit, at_blanks)
    fields = []
    from = 0
    from = __split_on(fields, from, separator, limit, at_blanks) while from
    fields
  end

  # What lies around every match of a string, with nothing dropped.
  def __cut(separator) = separator.empty? ? ["", *chars, ""] : __fields(separator, 0, false)

  def unpack(template)
    __unsupported("String#unpack with #{template.inspect}") unless %w[c* C* U*].include?(template)
    return codepoints if template == "U*"
    template == "C*" ? bytes : bytes.map { |byte| byte < 128 ? byte : byte - 256 }
  end

  def encode(*encodings, **options)
    __unsupported("String#encode with options, or of bytes") unless options.empty? && valid_encoding? && self == dup.__as_unicode
    encodings.each { |encoding| __must_be_unicode(encoding) }
    dup.__as_unicode
  end

  def force_encoding(encoding) = __must_be_unicode(encoding) && __modify.__as_unicode
  def __must_be_unicode(encoding) = __string(encoding).casecmp?("UTF-8") || __unsupported("The encoding #{encoding}")

  def lines(separator = "\n", chomp: false, &block)
    __unsupported("String#lines by paragraph") if separator.nil? || (separator = __string(separator)).empty?
    *whole, last = __cut(separator)
    found = whole.map { |line| chomp ? (line + separator).chomp(separator) : line + separator }
    found << last unless last.empty?
    block ? found.each(&block) && self : found
  end

  def each_line(separator = "\n", chomp: false, &block)
    return lines(separator, chomp: chomp, &block) if block
    __enum(:each_line, "\n" == separator ? [] : [separator]).__with_keywords(chomp ? { chomp: chomp } : {})
  end

  def __pattern(pattern)
    __as_string(pattern) || raise(TypeError, "wrong argument type #{__noun(pattern)} (expected Regexp)")
  end

  def scan(pattern, &block)
    found = Array.new(__cut(pattern = __pattern(pattern)).size - 1) { pattern[0..] }
    block ? found.each(&block) && self : found
  end

  def sub(pattern, replacement = :__unset, &block)
    raise ArgumentError, "wrong number of arguments (given 1, expected 2)" if :__unset == replacement && !block
    at = index(pattern = __pattern(pattern))
    __rejoin(at ? [self[0, at], self[at + pattern.size..]] : [self], pattern, replacement, &block)
  end

  def gsub(pattern, replacement = :__unset, &block)
    return __enum(:gsub, [pattern]) if :__unset == replacement && !block
    __rejoin(__cut(pattern = __pattern(pattern)), pattern, replacement, &block)
  end

  def __rejoin(pieces, pattern, replacement)
    table = Hash.try_convert(replacement)
    return __rejoin(pieces, pattern, :__unset) { |match| table[match] } if table
    return pieces.join(__string(replacement).__with_match(pattern)) unless :__unset == replacement
    pieces.drop(1).inject(pieces[0][0..]) { |text, piece| text << "#{yield(pattern[0..])}" << piece }
  end

  # Fills in a replacement's backslash escapes.
  def __with_match(match)
    return self unless include?("\\")
    __cut("\\\\").map do |part|
      first, *escaped = part.__cut("\\")
      escaped.inject(first) do |text, rest|
        __unsupported("A replacement with \\#{rest[0]}") if rest.start_with?("`", "'", "k<")
        next text + match + rest[1..] if rest.start_with?("0", "&")
        text + (rest[0]&.between?("1", "9") || rest.start_with?("+") ? rest[1..] : "\\" + rest)
      end
    end.join("\\")
  end

  def sub!(pattern, replacement = :__unset, &block) = __substituted(pattern, __modify.sub(pattern, replacement, &block))

  def gsub!(pattern, replacement = :__unset, &block)
    return __modify.__enum(:gsub!, [pattern]) if :__unset == replacement && !block
    __substituted(pattern, __modify.gsub(pattern, replacement, &block))
  end

  def __substituted(pattern, text) = include?(pattern) ? replace(text) : nil

  def __change_to(text) = __modify == text ? nil : replace(text)
  def upcase!(*options) = __change_to(upcase(*options))
  def downcase!(*options) = __change_to(downcase(*options))
  def capitalize!(*options) = __change_to(capitalize(*options))
  def swapcase!(*options) = __change_to(swapcase(*options))
  def strip! = __change_to(strip)
  def lstrip! = __change_to(lstrip)
  def rstrip! = __change_to(rstrip)
  def chomp!(*ending) = __change_to(chomp(*ending))
  def squeeze!(*sets) = __change_to(squeeze(*sets))
  def delete!(*sets) = __change_to(delete(*sets))
  def delete_prefix!(prefix) = __change_to(delete_prefix(prefix))
  def delete_suffix!(suffix) = __change_to(delete_suffix(suffix))
  def tr!(from, to) = __change_to(tr(from, to))
  def tr_s!(from, to) = __change_to(tr_s(from, to))
  def chop! = slice!(end_with?("\r\n") ? -2.. : -1..) && self
  def reverse! = replace(reverse)
  def succ! = replace(succ)
  alias next! succ!

  def upto(last, exclusive = false, &block)
    return __enum(:upto, [last, exclusive]).__shown(:upto, exclusive ? [last, true] : [last]) unless block
    last = __string(last)
    if bytesize == 1 && last.bytesize == 1
      Range.new(ord, last.ord, exclusive).each { |code| yield code.chr }
    elsif __natural? && last.__natural?
      Range.new(to_i, last.to_i, exclusive).each { |number| yield number.to_s.rjust(size, "0") }
    elsif self < last || (self == last && !exclusive)
      __each_successor(last, exclusive, &block)
    end
    self
  end

  def __natural? = to_i.abs.to_s == self

  def __each_successor(last, exclusive)
    beyond = last.succ
    text = self[0..]
    until text == beyond
      following = text == last ? nil : text.succ
      yield text
      text = following
      break if text.nil? || text.empty? || text.bytesize > last.bytesize || (exclusive && text == last)
    end
  end
end

class Symbol
  __include Comparable

  def to_sym = self
  def name = to_s.freeze
  def size = to_s.size
  def empty? = to_s.empty?
  def [](*place) = to_s[*place]
  def start_with?(*prefixes) = to_s.start_with?(*prefixes)
  def end_with?(*suffixes) = to_s.end_with?(*suffixes)
  def upcase(*options) = to_s.upcase(*options).to_sym
  def downcase(*options) = to_s.downcase(*options).to_sym
  def capitalize(*options) = to_s.capitalize(*options).to_sym
  def swapcase(*options) = to_s.swapcase(*options).to_sym
  def succ = to_s.succ.to_sym
  def casecmp(other) = Symbol === other ? to_s.casecmp(other.to_s) : nil
  def casecmp?(other) = Symbol === other ? to_s.casecmp?(other.to_s) : nil
  alias length size
  alias slice []
  alias next succ
end
