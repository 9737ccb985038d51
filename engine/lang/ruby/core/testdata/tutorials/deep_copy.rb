def deep_flatten(h, prefix = nil)
  h.each_with_object({}) do |(k, v), out|
    key = [prefix, k].compact.join(".")
    v.is_a?(Hash) ? out.merge!(deep_flatten(v, key)) : out[key] = v
  end
end
config = { db: { host: "localhost", ports: [1, 2] }, debug: false }
copy = Marshal.load(Marshal.dump(config))
copy[:db][:ports] << 3
p deep_flatten(config), copy.dig(:db, :ports)
