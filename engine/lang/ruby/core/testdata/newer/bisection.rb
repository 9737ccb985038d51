[-10..10, -9..-1, -7...4].each { |range| p [].tap { |seen| range.bsearch { |x| seen << x; x >= -5 } }, [].tap { |seen| range.bsearch { |x| seen << x; false } } }
