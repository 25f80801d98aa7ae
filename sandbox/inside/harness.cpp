// Reads and writes values for one case of the candidate's C++ (CONTRIBUTING.md, "The harness").
// It comes before their code, so that their macros cannot reach it. The call itself is generated after it.
#include <bits/stdc++.h>
#include <execinfo.h>
#include <unistd.h>

extern "C" char __executable_start;

namespace mashang {

constexpr size_t MOST_NODES = 1'000'000;  // more than any task has, so it is a cycle
std::string input, out;
const char *at;

template <class T> concept Sequence = requires(T each) { each.front(), each.begin(); };
template <class T> concept Map = requires { typename T::mapped_type; };
template <class T> concept List = requires(T node) { node->val, node->next; };
template <class T> concept Tree = requires(T node) { node->val, node->left; };

// The input is JSON without spaces. Whatever ends a value is skipped with it, unless it is a bracket.
void skip_comma() { at += *at == ',' || *at == ':'; }
void enter() { ++at; }
bool leave() {
    if (*at != ']' && *at != '}') return false;
    ++at, skip_comma();
    return true;
}

std::string take_text() {
    std::string text;
    for (++at; *at != '"'; ++at) {
        if (*at != '\\') text += *at;
        else if (*++at != 'u') text += "\"\\\b\f\n\r\t"[std::string_view("\"\\bfnrt").find(*at)];
        else text += char(std::stoi(std::string(at + 1, 4), nullptr, 16)), at += 4;  // only below a space
    }
    ++at;
    return text;
}

template <class T> T take() {
    T value{};
    if constexpr (std::is_same_v<T, std::string>) {
        value = take_text();
    } else if constexpr (std::is_same_v<T, bool>) {
        value = *at == 't', at += value ? 4 : 5;
    } else if constexpr (std::is_arithmetic_v<T>) {
        char *end;
        if constexpr (std::is_integral_v<T>) value = std::strtoll(at + (*at == '"'), &end, 10);
        else value = std::strtod(at, &end);
        at = end + (*end == '"');  // a map's key is quoted
    } else if constexpr (Map<T>) {
        for (enter(); !leave();) {
            auto key = take<typename T::key_type>();
            value[key] = take<typename T::mapped_type>();
        }
    } else if constexpr (Sequence<T>) {
        for (enter(); !leave();) value.push_back(take<typename T::value_type>());
    } else {
        std::vector<T *> places{&value};
        enter();
        for (size_t i = 0; !leave(); i++) {
            if (*at == 'n') {
                at += 4, skip_comma();
                continue;
            }
            T node = *places[i] = new std::remove_pointer_t<T>(take<int>());
            if constexpr (Tree<T>) places.push_back(&node->left), places.push_back(&node->right);
            else places.push_back(&node->next);
        }
    }
    skip_comma();
    return value;
}

void finish(char bracket) {
    if (out.back() == ',') out.pop_back();
    out += bracket;
}

void give_text(std::string_view text) {
    out += '"';
    for (unsigned char c : text) {
        char escaped[8];
        if (c < ' ' || c == '"' || c == '\\') out.append(escaped, std::sprintf(escaped, "\\u%04x", c));
        else out += c;
    }
    out += '"';
}

template <class T> void give(const T &value) {
    if constexpr (std::is_convertible_v<T, std::string_view>) {
        give_text(value);
    } else if constexpr (std::is_same_v<T, bool>) {
        out += value ? "true" : "false";
    } else if constexpr (std::is_integral_v<T>) {
        out += std::to_string(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        char digits[32];
        std::sprintf(digits, "%.17g", double(value));
        out += std::isfinite(value) ? digits : std::isnan(value) ? "NaN" : "Infinity";
    } else if constexpr (Map<T>) {
        out += '{';
        for (const auto &[key, item] : value) {
            if constexpr (std::is_arithmetic_v<typename T::key_type>) give_text(std::to_string(key));
            else give_text(key);
            out += ':', give(item), out += ',';
        }
        finish('}');
    } else if constexpr (Sequence<T>) {
        out += '[';
        for (const typename T::value_type &item : value) give(item), out += ',';
        finish(']');
    } else {
        std::vector<T> nodes{value};
        for (size_t i = 0; i < nodes.size(); i++) {
            if (nodes.size() > MOST_NODES * (1 + Tree<T>)) {
                out += R"({"$other":"nodes that form a cycle"})";
                return;
            }
            if (T node = nodes[i]) {
                if constexpr (Tree<T>) nodes.push_back(node->left), nodes.push_back(node->right);
                else nodes.push_back(node->next);
            }
        }
        nodes.pop_back();
        out += Tree<T> ? R"({"$TreeNode":[)" : R"({"$ListNode":[)";
        for (T node : nodes) out += node ? std::to_string(node->val) + ',' : "null,";
        finish(']'), out += '}';
    }
}

// A crash says nothing by itself. This prints the lines that were running, for the host to sift.
void crashed(int number) {
    void *frames[48];
    static char command[1024];
    int used = std::sprintf(command, "addr2line -i -s -e /box/program >&2");
    for (int i = 2, count = backtrace(frames, 48); i < count; i++) {  // the first two are ours
        size_t address = (char *)frames[i] - &__executable_start - (i > 2);  // callers point past the call
        used += std::sprintf(command + used, " %zx", address);
    }
    std::fprintf(stderr, "%s\n[frames]\n", strsignal(number));
    std::ignore = std::system(command);
    std::signal(number, SIG_DFL), std::raise(number);
}

void watch_for_crashes() {
    static char spare_stack[1 << 18];  // theirs may have overflowed
    stack_t stack{spare_stack, 0, sizeof spare_stack};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = crashed, action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    for (int number : {SIGSEGV, SIGFPE, SIGABRT, SIGILL, SIGBUS}) sigaction(number, &action, nullptr);
}

void silence() {
    static int real_stderr = dup(2);
    static auto complain = std::get_terminate();  // which is how running out of memory is told
    std::set_terminate([] { dup2(real_stderr, 2), complain(); });
    dup2(fileno(std::freopen("/dev/null", "w", stdout)), 2);
    std::cout.setstate(std::ios::badbit), std::cerr.setstate(std::ios::badbit);
}

void start() {
    static char chunk[1 << 16];
    while (size_t size = std::fread(chunk, 1, sizeof chunk, stdin)) input.append(chunk, size);
    at = input.c_str() + 2;
    if (input[0] == '1') return silence();
    std::setvbuf(stdout, nullptr, _IONBF, 0);  // or a crash would lose what they printed
    watch_for_crashes();
}

void end() {
    FILE *file = std::fopen("/tmp/.result", "w");
    std::fwrite(out.data(), 1, out.size(), file);
    std::fclose(file);
}

}  // namespace mashang
