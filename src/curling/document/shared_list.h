// Copies of a SharedList share all that they have in common. Copying is free, and changing a copy costs log(size).
#pragma once

#include <cassert>
#include <functional>
#include <memory>
#include <vector>

namespace curling {

template <typename Value>
class SharedList {
 public:
  class Iterator {
   public:
    using value_type = Value;
    using difference_type = std::ptrdiff_t;

    const Value& operator*() const { return (*list)[index]; }
    Iterator& operator++() {
      ++index;
      return *this;
    }
    Iterator operator++(int) { return {list, index++}; }
    bool operator==(const Iterator&) const = default;

    const SharedList* list = nullptr;
    std::size_t index = 0;
  };

  SharedList() = default;
  SharedList(std::initializer_list<Value> values) : SharedList(std::vector<Value>(values)) {}
  explicit SharedList(std::vector<Value> values) : root_(build(values, 0, values.size())) {}

  std::size_t size() const { return sizeOf(root_); }
  bool empty() const { return !root_; }
  const Value& operator[](std::size_t index) const { return *itemAt(root_, index); }
  const Value& back() const { return (*this)[size() - 1]; }
  Iterator begin() const { return {this, 0}; }
  Iterator end() const { return {this, size()}; }

  void set(std::size_t index, Value value) { root_ = with(root_, index, itemOf(std::move(value))); }
  void insert(std::size_t index, Value value) { root_ = adding(root_, index, itemOf(std::move(value))); }
  void add(Value value) { insert(size(), std::move(value)); }
  void erase(std::size_t index) { root_ = without(root_, index); }
  void move(std::size_t from, std::size_t to) { root_ = adding(without(root_, from), to, itemAt(root_, from)); }

  // This does not compare the parts that the two lists share.
  template <typename Same>
  bool matches(const SharedList& other, const Same& same) const {
    return size() == other.size() && match(root_, other.root_, same);
  }
  bool operator==(const SharedList& other) const { return matches(other, std::equal_to{}); }

 private:
  // The list is a tree in which no side of a node weighs more than three times the other.
  struct Node;
  using Tree = std::shared_ptr<const Node>;
  using Item = std::shared_ptr<const Value>;
  struct Node {
    Tree left;
    Item item;
    Tree right;
    std::size_t size;
  };

  static std::size_t sizeOf(const Tree& tree) { return tree ? tree->size : 0; }
  static std::size_t weightOf(const Tree& tree) { return sizeOf(tree) + 1; }
  static Item itemOf(Value value) { return std::make_shared<const Value>(std::move(value)); }
  static Tree join(const Tree& left, const Item& item, const Tree& right) {
    return std::make_shared<const Node>(Node{left, item, right, sizeOf(left) + 1 + sizeOf(right)});
  }

  static Tree build(std::vector<Value>& values, std::size_t first, std::size_t end) {
    if (first == end) return nullptr;
    const std::size_t middle = (first + end) / 2;
    return join(build(values, first, middle), itemOf(std::move(values[middle])), build(values, middle + 1, end));
  }

  static Tree balance(const Tree& left, const Item& item, const Tree& right) {
    if (right && weightOf(right) > 3 * weightOf(left)) {
      const Tree& inner = right->left;
      if (!inner || weightOf(inner) < 2 * weightOf(right->right))
        return join(join(left, item, inner), right->item, right->right);
      return join(join(left, item, inner->left), inner->item, join(inner->right, right->item, right->right));
    }
    if (left && weightOf(left) > 3 * weightOf(right)) {
      const Tree& inner = left->right;
      if (!inner || weightOf(inner) < 2 * weightOf(left->left))
        return join(left->left, left->item, join(inner, item, right));
      return join(join(left->left, left->item, inner->left), inner->item, join(inner->right, item, right));
    }
    return join(left, item, right);
  }

  static const Item& itemAt(const Tree& tree, std::size_t index) {
    assert(tree && index < tree->size);
    const std::size_t before = sizeOf(tree->left);
    if (index == before) return tree->item;
    return index < before ? itemAt(tree->left, index) : itemAt(tree->right, index - before - 1);
  }

  static Tree with(const Tree& tree, std::size_t index, const Item& item) {
    assert(tree && index < tree->size);
    const std::size_t before = sizeOf(tree->left);
    if (index == before) return join(tree->left, item, tree->right);
    if (index < before) return join(with(tree->left, index, item), tree->item, tree->right);
    return join(tree->left, tree->item, with(tree->right, index - before - 1, item));
  }

  static Tree adding(const Tree& tree, std::size_t index, const Item& item) {
    assert(index <= sizeOf(tree));
    if (!tree) return join(nullptr, item, nullptr);
    const std::size_t before = sizeOf(tree->left);
    if (index <= before) return balance(adding(tree->left, index, item), tree->item, tree->right);
    return balance(tree->left, tree->item, adding(tree->right, index - before - 1, item));
  }

  static Tree without(const Tree& tree, std::size_t index) {
    assert(tree && index < tree->size);
    const std::size_t before = sizeOf(tree->left);
    if (index < before) return balance(without(tree->left, index), tree->item, tree->right);
    if (index > before) return balance(tree->left, tree->item, without(tree->right, index - before - 1));
    return tree->right ? balance(tree->left, itemAt(tree->right, 0), without(tree->right, 0)) : tree->left;
  }

  // The two trees must have the same size.
  template <typename Same>
  static bool match(const Tree& a, const Tree& b, const Same& same) {
    if (a == b) return true;
    const auto alike = [&](const Item& x, const Item& y) { return x == y || same(*x, *y); };
    if (sizeOf(a->left) == sizeOf(b->left))
      return alike(a->item, b->item) && match(a->left, b->left, same) && match(a->right, b->right, same);
    for (std::size_t index = 0; index < a->size; ++index) {
      if (!alike(itemAt(a, index), itemAt(b, index))) return false;
    }
    return true;
  }

  Tree root_;
};

}  // namespace curling
