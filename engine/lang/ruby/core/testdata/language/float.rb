def attempt
  p yield
rescue => error
  puts "#{error.class}: #{error.message}"
end

p 1.0, 0.1 + 0.2, 1e15, 1e16, 1.5e-4, 1e-5, -0.0, 1.0 / 3, 100.0 / 3, 1 / 0.0, -1 / 0.0, 123456789.123456789, 2e100, Float::EPSILON, Float::MAX
p 7.5 % 2, -7.5 % 2, 7.5.divmod(2), 7.5.div(2), 2.5.round, 3.5.round, -2.5.round, 2.5.round(half: :even), 2.5.floor, -2.5.ceil, -2.7.to_i, 1e20.to_i
p 3.14159.round(2), 2.675.round(2), 1.005.round(2), 0.285.round(2), 1234.5.round(-2), 3.14159.floor(3), 3.14159.ceil(1), 291.39999999999998.floor(6)
p 0.1.round(20), 1e-9.round(3), 12.0.round(1), -1.25.round(1), 1.25.round(1, half: :even), 1.25.round(1, half: :down), 9.99.truncate(1), -0.5.ceil, 0.3.ceil(1)
p (0.0 / 0).nan?, 1.0.finite?, (1 / 0.0).infinite?, 1.5.abs, 1.5 <=> 2, 0.0.zero?, Float::NAN == Float::NAN, [0.5, 1].max, 1.5.positive?, 10**30 < Float::INFINITY
p "1.5e2x".to_f, ".5".to_f, "1_0.5".to_f, "x".to_f, Float("2.5"), Float(2), Float("x", exception: false), 0.75.to_r, 0.3.rationalize(Rational(1, 100)), 0.1.rationalize
p Math.sqrt(2), Math.sqrt(10**40), Math::PI, Math::E, Math.cbrt(27), Math.hypot(3, 4), Math.log(10), Math.log(8, 2), Math.log2(1024), Math.log10(1000), Math.log(10**400)
p Math.sin(Math::PI), Math.cos(Math::PI / 3), Math.tan(1), Math.atan(1) * 4, Math.atan2(-1, -1), Math.asin(0.5), Math.acos(0.5), Math.exp(1), Math.exp(-3.3)
p (1..12).map { |n| 1.05**n }, (1..6).map { |n| Math.sin(n) }, (2..7).map { |n| Math.log(n) }, 8**(1.0 / 3), (-2.0)**3, ((1 + Math.sqrt(5)) / 2)**50
attempt { Math.sqrt(-1) }
attempt { Math.sqrt("4") }
attempt { Float::NAN.to_i }
attempt { Float::INFINITY.round }
attempt { Float("1.x") }
attempt { 1.5 + nil }
half = Rational(1, 2)
p half, half + 1, 1 - half, half * half, half / 3, half**-2, half + 0.25, half <=> 0.5, half == Rational(2, 4), 1 == half * 2, 3.to_r, "3/4".to_r, "0.25".to_r
p half.to_s, half.to_f, half.round, Rational(-7, 2).floor, Rational(22, 7).round(2), Rational("2/3"), 3.quo(4), [half, half].sum, { half => 1 }[Rational(2, 4)], half.zero?
attempt { Rational(1, 0) }
p [0, -0.0, 1e-12, 0.25, -0.75, 2, -30, 710, Float::INFINITY, Float::NAN].map { |x| [Math.sinh(x), Math.cosh(x), Math.tanh(x)].map { |y| format("%.13g", y) } }
p 1e20.rationalize, -123456789012345678.0.rationalize, 4503599627370497.0.rationalize
