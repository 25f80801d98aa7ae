// Calls the candidate's Go for one case (CONTRIBUTING.md, "The harness").
// It shares their package, so every name in it, imports included, has a prefix.
package main

import (
	_json "encoding/json"
	_io "io"
	_math "math"
	_os "os"
	_reflect "reflect"
	_debug "runtime/debug"
	_strconv "strconv"
)

const (
	_mostNodes  = 1000000  // more than any task has, so it is a cycle
	_stackBytes = 64 << 20 // endless recursion then ends as an overflow, not at the memory limit
)

type _method struct {
	name       string
	parameters int
	returns    bool
}

func _finish(result []byte) {
	_os.WriteFile("/tmp/.result", result, 0o600)
	_os.Exit(0)
}

func _need(fits bool) {
	if !fits {
		_finish([]byte("missing"))
	}
}

// The fields of a node that lead to other nodes.
func _links(node _reflect.Type) []int {
	var links []int
	for _, name := range []string{"Next", "Left", "Right"} {
		if field, found := node.Elem().FieldByName(name); found {
			links = append(links, field.Index[0])
		}
	}
	return links
}

func _isNode(kind _reflect.Type) bool {
	return kind.Kind() == _reflect.Ptr && (kind.Elem().Name() == "ListNode" || kind.Elem().Name() == "TreeNode")
}

func _build(into _reflect.Value, given interface{}) {
	kind := into.Type()
	switch value := given.(type) {
	case map[string]interface{}:
		_need(kind.Kind() == _reflect.Map)
		into.Set(_reflect.MakeMap(kind))
		for text, each := range value {
			key, item := _reflect.New(kind.Key()).Elem(), _reflect.New(kind.Elem()).Elem()
			if number, err := _strconv.ParseFloat(text, 64); err == nil && key.CanInt() {
				_build(key, number)
			} else {
				_build(key, text)
			}
			_build(item, each)
			into.SetMapIndex(key, item)
		}
	case []interface{}:
		if _isNode(kind) {
			_buildNodes(into, value)
			return
		}
		_need(kind.Kind() == _reflect.Slice)
		into.Set(_reflect.MakeSlice(kind, len(value), len(value)))
		for index, each := range value {
			_build(into.Index(index), each)
		}
	default:
		_need(_reflect.TypeOf(given).ConvertibleTo(kind))
		into.Set(_reflect.ValueOf(given).Convert(kind))
	}
}

// A linked list is laid out as a tree whose nodes have one child.
func _buildNodes(first _reflect.Value, values []interface{}) {
	places, links := []_reflect.Value{first}, _links(first.Type())
	for index, value := range values {
		if value != nil {
			node := _reflect.New(first.Type().Elem())
			_build(node.Elem().FieldByName("Val"), value)
			places[index].Set(node)
			for _, link := range links {
				places = append(places, node.Elem().Field(link))
			}
		}
	}
}

func _other(what string) interface{} { return map[string]string{"$other": what} }

func _plain(value _reflect.Value) interface{} {
	switch kind := value.Kind(); {
	case kind == _reflect.Slice || kind == _reflect.Array:
		items := make([]interface{}, value.Len())
		for index := range items {
			items[index] = _plain(value.Index(index))
		}
		return items
	case kind == _reflect.Map:
		items := map[string]interface{}{}
		for each := value.MapRange(); each.Next(); {
			key := each.Key().String()
			if each.Key().CanInt() {
				key = _strconv.FormatInt(each.Key().Int(), 10)
			}
			items[key] = _plain(each.Value())
		}
		return items
	case _isNode(value.Type()):
		return _plainNodes(value)
	case value.CanFloat() && (_math.IsNaN(value.Float()) || _math.IsInf(value.Float(), 0)):
		return _other(_strconv.FormatFloat(value.Float(), 'g', -1, 64))
	case value.CanInt() || value.CanUint() || value.CanFloat() || kind == _reflect.Bool || kind == _reflect.String:
		return value.Interface()
	}
	return _other("a value of type " + value.Type().String())
}

func _plainNodes(first _reflect.Value) interface{} {
	val, _ := first.Type().Elem().FieldByName("Val")
	waiting, links, values := []_reflect.Value{first}, _links(first.Type()), []interface{}{}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		if len(values)+len(waiting) > _mostNodes*len(links) {
			return _other("nodes that form a cycle")
		}
		if waiting[0].IsNil() {
			values = append(values, nil)
			continue
		}
		node := waiting[0].Elem()
		values = append(values, node.Field(val.Index[0]).Interface())
		for _, link := range links {
			waiting = append(waiting, node.Field(link))
		}
	}
	return map[string]interface{}{"$" + first.Type().Elem().Name(): values[:len(values)-1]}
}

func _call(target _reflect.Value, given []interface{}) []_reflect.Value {
	_need(target.Kind() == _reflect.Func && target.Type().NumIn() == len(given))
	arguments := make([]_reflect.Value, len(given))
	for index, value := range given {
		arguments[index] = _reflect.New(target.Type().In(index)).Elem()
		_build(arguments[index], value)
	}
	return target.Call(arguments)
}

func _only(results []_reflect.Value) _reflect.Value {
	_need(len(results) == 1)
	return results[0]
}

func _callMethods(constructor _reflect.Value, methods map[string]_method, calls []interface{}) interface{} {
	instance := _only(_call(constructor, calls[0].([]interface{})[1:]))
	if instance.Kind() != _reflect.Ptr {
		pointer := _reflect.New(instance.Type())
		pointer.Elem().Set(instance)
		instance = pointer
	}
	bound := map[string]_reflect.Value{}
	for name, method := range methods {
		bound[name] = instance.MethodByName(method.name)
		_need(bound[name].IsValid() && bound[name].Type().NumIn() == method.parameters)
	}
	results := make([]interface{}, len(calls))
	for index := 1; index < len(calls); index++ {
		call := calls[index].([]interface{})
		name := call[0].(string)
		if returned := _call(bound[name], call[1:]); methods[name].returns {
			results[index] = _plain(_only(returned))
		}
	}
	return results
}

func _run(target interface{}, methods map[string]_method) {
	_debug.SetMaxStack(_stackBytes)
	text, _ := _io.ReadAll(_os.Stdin)
	if text[0] == '1' {
		_os.Stdout, _os.Stderr = nil, nil // writing to these fails at once
	}
	var given []interface{}
	_json.Unmarshal(text[1:], &given)
	var result interface{}
	if len(methods) == 0 {
		result = _plain(_only(_call(_reflect.ValueOf(target), given)))
	} else {
		result = _callMethods(_reflect.ValueOf(target), methods, given)
	}
	encoded, _ := _json.Marshal(result)
	_finish(encoded)
}
