package machine

// A Method is what a class has under a name. In the heap it is a store of these five words, and
// that store is the value which tables and caches hold.
type Method struct {
	Kind MethodKind
	// Access is 0 if anyone may call it. What other numbers mean is for Dispatch.Resolve.
	Access int
	Owner  Class
	Body   Value
	// Fallback is the routine that runs if a native declines, or nil.
	Fallback Value
}

const (
	methodKind = iota
	methodAccess
	methodOwner
	methodBody
	methodFallback
	methodSlots
)

// A MethodKind says what a method's Body is.
type MethodKind int

// The kinds of method.
const (
	CompiledMethod MethodKind = iota // the number of a routine
	NativeMethod                     // the number of a native
	ReaderMethod                     // the name of an instance variable
	WriterMethod                     // likewise
	ClosureMethod                    // a closure, which is run with the receiver as its self
)

// Blocked stands in a table of methods to hide what would be inherited.
const Blocked = False

// NewMethod puts a method in the heap.
func (m Classes) NewMethod(method Method) Value {
	return m.NewStore(methodSlots, Int(int(method.Kind)), Int(method.Access), Int(int(method.Owner)), method.Body, method.Fallback)
}

// Method reads one.
func (m Classes) Method(method Value) Method {
	s := (*[methodSlots]Value)(m.heap[method>>tagBits+1:])
	return Method{MethodKind(s[methodKind] >> 1), int(s[methodAccess] >> 1), Class(s[methodOwner] >> 1), s[methodBody], s[methodFallback]}
}

func (m *Machine) kindOfMethod(method Value) MethodKind {
	return MethodKind(m.Slot(method, methodKind).Int())
}

func (m *Machine) isPublic(method Value) bool { return m.Slot(method, methodAccess) == Int(0) }

// A call is looked up in three places: its instruction's inline cache, which remembers one class;
// then this small cache, shared by all instructions; then the tables of the class's ancestors.
const methodCacheSize = 512

type cachedMethod struct {
	key, name, method Value
}

func (m *Machine) cacheEntry(class Class, name Value) (entry *cachedMethod, hit bool) {
	key := Value(class)<<classShift | m.heap[epochWord]
	entry = &m.methods[(uint(class)*61+uint(name>>1)+uint(name>>tagBits))%methodCacheSize]
	hit = entry.key == key && entry.name == name
	entry.key, entry.name = key, name
	return entry, hit
}

// Find gives the method that instances of a class have under a name, or Undefined.
func (m Classes) Find(class Class, name Value) Value {
	entry, hit := m.cacheEntry(class, name)
	if !hit {
		entry.method = m.Search(m.Ancestors(class), name)
	}
	return entry.method
}

// FindBy caches another kind of search, such as that of a Super, under a class and a number.
func (m Classes) FindBy(class Class, key int, search func() (method Value, cacheable bool)) (method Value, cacheable bool) {
	entry, hit := m.cacheEntry(class, Int(key))
	if hit {
		return entry.method, true
	}
	found := *entry
	entry.key = 0
	if found.method, cacheable = search(); cacheable {
		*entry = found
	}
	return found.method, cacheable
}

// Search gives the method of the first of some classes that has one under a name, or Undefined.
func (m Classes) Search(classes []Class, name Value) Value {
	for _, class := range classes {
		if method := m.Lookup(m.Slot(m.Module(class), ModuleMethods), name); method == Blocked {
			break
		} else if method != Undefined {
			return method
		}
	}
	return Undefined
}

// RespondsTo reports whether v has a method of that name which anyone may call.
func (m Classes) RespondsTo(v, name Value) bool {
	method := m.Find(m.ClassOf(v), name)
	return method != Undefined && m.isPublic(method)
}

func (m *Machine) mustFind(receiver, name Value) Value {
	method := m.Classes().Find(m.ClassOf(receiver), name)
	if method == Undefined {
		panic(Misuse{Kind: NoMethod, Subject: receiver, Name: m.SymbolName(name)})
	}
	return method
}
