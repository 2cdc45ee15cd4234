// Compiles rules. Each function that parses opens with its line of the grammar.

#include "games/heap_game/heap_game.h"

#include <ctype.h>

enum { MOST_NESTING = 32, MOST_QUOTED = 24 };

// clang-format off
typedef enum { // the operators go from the loosest to the tightest
    OTHER, NAME, NUMBER, FUNCTION_OF_ONE, FUNCTION_OF_MANY,
    OR, AND, NOT, COMPARISON, BIT_OR, BIT_XOR, BIT_AND, SHIFT, SUM, PRODUCT, SIGN, POWER,
} Kind;

typedef struct {
    const char *text;
    const char *fix; // if it belongs to another language, or a word processor wrote it
    Kind kind;
    Operation operation;
    int length, at; // the length is 0 at the end of a rule
} Token;

#define WORD(text, kind, operation) {text, NULL, kind, operation, sizeof(text) - 1, 0}
#define MISTAKE(text, fix) {text, fix, OTHER, OP_NONE, sizeof(text) - 1, 0}
#define PLAIN(text) WORD(text, OTHER, OP_NONE)

static const Token words[] = {
    WORD("+", SUM, OP_ADD), WORD("-", SUM, OP_SUBTRACT), WORD("**", POWER, OP_POWER),
    WORD("*", PRODUCT, OP_MULTIPLY), WORD("//", PRODUCT, OP_DIVIDE), WORD("%", PRODUCT, OP_MODULO),
    WORD("&", BIT_AND, OP_BIT_AND), WORD("|", BIT_OR, OP_BIT_OR), WORD("^", BIT_XOR, OP_BIT_XOR),
    WORD("<<", SHIFT, OP_LEFT), WORD(">>", SHIFT, OP_RIGHT), WORD("and", AND, OP_AND),
    WORD("==", COMPARISON, OP_EQUAL), WORD("!=", COMPARISON, OP_UNEQUAL), WORD("or", OR, OP_OR),
    WORD("<", COMPARISON, OP_LESS), WORD("<=", COMPARISON, OP_AT_MOST),
    WORD(">", COMPARISON, OP_GREATER), WORD(">=", COMPARISON, OP_AT_LEAST),
    WORD("min", FUNCTION_OF_MANY, OP_MIN), WORD("max", FUNCTION_OF_MANY, OP_MAX),
    WORD("gcd", FUNCTION_OF_MANY, OP_GCD), WORD("popcount", FUNCTION_OF_ONE, OP_POPCOUNT),
    WORD("abs", FUNCTION_OF_ONE, OP_ABS), WORD("is_prime", FUNCTION_OF_ONE, OP_IS_PRIME),
    WORD("isqrt", FUNCTION_OF_ONE, OP_ISQRT), PLAIN("->"), PLAIN("for"), PLAIN("if"), PLAIN("range"),
    MISTAKE("/", "Write // to divide."), MISTAKE("=", "Write == to compare."),
    MISTAKE("&&", "Write and."), MISTAKE("||", "Write or."), MISTAKE("!", "Write not."),
    MISTAKE("=>", "Write ->, or >= to compare."), MISTAKE("\u2192", "Write ->."),
    MISTAKE("\u2212", "Write a plain -."), MISTAKE("\u2013", "Write a plain -."),
    MISTAKE("\u00a0", "Write a plain space."), MISTAKE("\\", "End a rule with ; or a line end."),
    MISTAKE(".", "Every number is an integer."), MISTAKE("..", "Write range(1, n + 1) for 1..n."),
    MISTAKE("else", "Write a rule for each case, with its own if."),
    MISTAKE("not", "Put not and its operand in brackets, or write !=."),
    MISTAKE("in", "To test for one of several, write k == 1 or k == 2."),
};
// clang-format on

typedef struct {
    Rules *rules;
    RuleError *error;
    Token token;
    Token names[NODE_INNERMOST + 1]; // by node
    int end, guard, nesting;
} Parser;

Words rules_line_and_column(const Rules *rules, int at) {
    const TextPlace place = text_place(rules->text, rules->text + at);
    return words_of("Line %" PRId64 ", column %" PRId64, place.line, place.column);
}

// A run of letters and digits; or else the longest of the words that fits; or else one byte.
static Token token_at(const Parser *parser, int offset) {
    offset += (int)strspn(parser->rules->text + offset, " \t");
    const char *at = parser->rules->text + offset;
    if (offset == parser->end || *at == ';' || *at == '#' || *at == '\n' || *at == '\r') {
        return (Token){.text = at, .at = offset};
    }
    Token token = {.length = 1};
    for (int run = 0; isalnum((unsigned char)at[run]) || at[run] == '_'; run++) {
        token = (Token){.kind = isdigit((unsigned char)*at) ? NUMBER : NAME, .length = run + 1};
    }
    for (const Token *word = words; word < words + LENGTH_OF(words); word++) {
        const bool fits = *word->text == *at && strncmp(at, word->text, (size_t)word->length) == 0;
        token = fits && word->length >= token.length ? *word : token;
    }
    return (Token){at, token.fix, token.kind, token.operation, token.length, offset};
}

static _Noreturn void fail(Parser *parser, Token token, const char *problem, const char *fix) {
    Words what = token.length > 0 ? (Words){"this character"} : (Words){"the end of the rule"};
    if (token.length > 0 && isgraph((unsigned char)*token.text)) {
        what = words_of("\"%.*s\"", (int)lesser(token.length, MOST_QUOTED), token.text);
    }
    const Words where = rules_line_and_column(parser->rules, token.at);
    give_up(
        refuse(invalid_rules(parser->error), "%s: %s %s. %s", where.text, what.text, problem, fix));
}

static _Noreturn void fail_here(Parser *parser, const char *fix) {
    const Token token = parser->token;
    fail(parser, token, "is not expected here", token.fix != NULL ? token.fix : fix);
}

static bool are_same(Token a, Token b) {
    return a.length == b.length && a.length > 0 && memcmp(a.text, b.text, (size_t)a.length) == 0;
}

static bool is(Token token, const char *text) {
    return are_same(token, (Token){.text = text, .length = (int)strlen(text)});
}

static Token take(Parser *parser) {
    const Token token = parser->token;
    parser->token = token_at(parser, token.at + token.length);
    return token;
}

static bool accept(Parser *parser, const char *text) {
    return is(parser->token, text) && take(parser).length > 0;
}

static void expect(Parser *parser, const char *text, const char *fix) {
    if (!accept(parser, text)) {
        fail_here(parser, fix);
    }
}

// The next `for`, or `if` if that will do, or else the end of the rule.
static Token next_clause(const Parser *parser, bool may_be_if) {
    Token token = parser->token;
    while (token.length > 0 && !is(token, "for") && !(may_be_if && is(token, "if"))) {
        token = token_at(parser, token.at + token.length);
    }
    return token;
}

static int add_node(Parser *parser, Token token, Operation operation, int left, int right) {
    Node *nodes = parser->rules->nodes;
    const int guard = operation == OP_NONE ? NODE_ONE : parser->guard;
    const bool varies = nodes[left].vector + nodes[right].vector + nodes[guard].vector > 0;
    const int vector = varies ? ++parser->rules->vector_count : 0;
    const int index = parser->rules->node_count++;
    nodes[index] = (Node){operation, left, right, guard, vector, token.at, 0};
    return index;
}

static int find_name(const Parser *parser, Token token) {
    int node = NODE_INNERMOST;
    while (node > NO_INDEX && !are_same(token, parser->names[node])) {
        node--;
    }
    return node;
}

// number = ["0x" | "0o" | "0b"] digit {["_"] digit}
static int parse_number(Parser *parser, Token token) {
    static const char digits[] = "0123456789abcdef";
    const int prefix = token.length > 2 && *token.text == '0' ? tolower(token.text[1]) : 0;
    const int base = prefix == 'x' ? 16 : prefix == 'o' ? 8 : prefix == 'b' ? 2 : 10;
    const int node = add_node(parser, token, OP_NONE, NODE_ZERO, NODE_ZERO);
    int64_t *value = &parser->rules->nodes[node].value;
    for (int i = base == 10 ? 0 : 2; i < token.length; i++) {
        i += token.text[i] == '_' && i + 1 < token.length;
        const char *digit = memchr(digits, tolower(token.text[i]), (size_t)base);
        if (digit == NULL || (base == 10 && *token.text == '0' && *digit != '0')) {
            fail(parser, token, "is no number", "For 2n, 1e6 or 07, write 2*n, 10**6 or 7.");
        }
        if (*value > (INT64_MAX - (digit - digits)) / base) {
            fail(parser, token, "is beyond 64 bits", "Write a number below 2**63.");
        }
        *value = *value * base + (digit - digits);
    }
    return node;
}

static int parse_expression(Parser *parser, Kind loosest);

// Only brackets, signs and powers could make the parser go deeper without end.
static int parse_nested(Parser *parser, Token opening, Kind loosest) {
    if (++parser->nesting > MOST_NESTING) {
        fail(parser, opening, "is nested deeper than 32", "Name a part, as in for x in [n // 2].");
    }
    const int node = parse_expression(parser, loosest);
    parser->nesting--;
    return node;
}

// call = function "(" expression {"," expression} [","] ")"
static int parse_call(Parser *parser, Token name) {
    expect(parser, "(", "Put a function's arguments in brackets.");
    int node = parse_nested(parser, name, OR);
    bool has_many = false;
    for (; accept(parser, ",") && !is(parser->token, ")"); has_many = true) {
        node = add_node(parser, name, name.operation, node, parse_nested(parser, name, OR));
    }
    expect(parser, ")", "Write an operator, a comma or ).");
    if (has_many != (name.kind == FUNCTION_OF_MANY)) {
        fail(parser, name, "cannot take that", has_many ? "Give it one number." : "Give it two.");
    }
    return has_many ? node : add_node(parser, name, name.operation, node, NODE_ZERO);
}

// operand = ("not" | "-" | "+" | "~") expression | "(" expression ")" | number | call | name
static int parse_operand(Parser *parser, Kind loosest) {
    const Token token = parser->token;
    if (loosest <= NOT && accept(parser, "not")) {
        return add_node(parser, token, OP_EQUAL, NODE_ZERO, parse_nested(parser, token, NOT));
    }
    if (accept(parser, "-") || accept(parser, "+") || accept(parser, "~")) { // ~x is -1 - x
        const int from = is(token, "~") ? NODE_MINUS_ONE : NODE_ZERO;
        const Operation operation = is(token, "+") ? OP_ADD : OP_SUBTRACT;
        return add_node(parser, token, operation, from, parse_nested(parser, token, SIGN));
    }
    if (accept(parser, "(")) {
        const int node = parse_nested(parser, token, OR);
        expect(parser, ")", "Write an operator or ). Heaps of one number have no brackets.");
        return node;
    }
    if (token.kind == OTHER || token.kind >= OR) {
        fail_here(parser, "Write a number or a name.");
    }
    if (take(parser).kind != NAME) {
        return token.kind == NUMBER ? parse_number(parser, token) : parse_call(parser, token);
    }
    const int node = find_name(parser, token);
    const char *fix = is(parser->token, "(")
                          ? "The functions are min, max, abs, gcd, isqrt, popcount and is_prime."
                          : "A name comes from the heap, or from a for. Put that before an if.";
    parser->rules->has_players |= node == NODE_FIRST || node == NODE_SECOND;
    if (node == NO_INDEX) {
        fail(parser, token, "is an unknown name", fix);
    }
    return node;
}

// expression = operand {operator expression}, up to an operator that is looser than `loosest`
static int parse_expression(Parser *parser, Kind loosest) {
    const int guard = parser->guard;
    int left = parse_operand(parser, loosest);
    int compared = NO_INDEX; // the b of a < b, if that is what `left` is
    while (parser->token.kind >= loosest) {
        const Token token = take(parser);
        const bool is_chain = token.kind == COMPARISON && compared != NO_INDEX;
        if (is_chain) { // a < b < c is b < c under the guard a < b
            parser->guard = left;
            left = compared;
        } else if (token.kind <= AND) {
            const Operation goes_on = token.kind == AND ? OP_UNEQUAL : OP_EQUAL;
            parser->guard = add_node(parser, token, goes_on, left, NODE_ZERO);
        }
        const int right = token.kind == POWER ? parse_nested(parser, token, SIGN)
                                              : parse_expression(parser, token.kind + 1);
        parser->guard = is_chain ? parser->guard : guard;
        left = add_node(parser, token, token.operation, left, right);
        parser->guard = guard;
        compared = token.kind == COMPARISON ? right : NO_INDEX;
    }
    return left;
}

static Clause *add_clause(const Parser *parser) {
    Rules *rules = parser->rules;
    rules->clauses[rules->clause_count] =
        (Clause){.at = parser->token.at, rules->node_count, rules->item_count};
    return &rules->clauses[rules->clause_count++];
}

static void parse_item(Parser *parser, Clause *clause) {
    parser->rules->items[parser->rules->item_count++] = parse_expression(parser, OR);
    clause->item_count++;
    clause->end_node = parser->rules->node_count;
}

// items = [expression {"," expression} [","]]
static int parse_items(Parser *parser, Clause *clause, const char *closing) {
    int count = 0;
    for (; (count == 0 || accept(parser, ",")) && !is(parser->token, closing); count++) {
        parse_item(parser, clause);
    }
    expect(parser, closing, "Write an operator, a comma or the closing bracket.");
    return count;
}

static Token parse_new_name(Parser *parser) {
    if (parser->token.kind != NAME || find_name(parser, parser->token) != NO_INDEX) {
        fail(parser, parser->token, "is no new name", "Write one, as in n -> k for k in range(n).");
    }
    return take(parser);
}

// heap = name | "(" name "," name ["," name ["," name]] ")"
static void parse_heap(Parser *parser) {
    const Token opening = parser->token;
    const bool has_brackets = accept(parser, "(");
    int width = 0;
    do {
        parser->names[NODE_HEAP + width++] = parse_new_name(parser);
    } while (has_brackets && width < MOST_WIDTH && accept(parser, ","));
    if (has_brackets) {
        expect(parser, width == 1 ? "," : ")", "A heap is one name, or two to four in brackets.");
    }
    if (parser->rules->rule_count > 0 && width != parser->rules->width) {
        fail(parser, opening, "starts a heap unlike the first rule's", "Give each as many names.");
    }
    parser->rules->width = width;
}

// loop = "for" name "in" ("range" "(" items ")" | "[" items "]")
static void parse_loop(Parser *parser, Clause *clause) {
    const Token name = parse_new_name(parser);
    expect(parser, "in", "Write in, as in for k in range(n).");
    const Token source = parser->token;
    const bool is_range = accept(parser, "range");
    expect(parser, is_range ? "(" : "[", "Write range(1, n + 1) for 1..n, or a list as [1, 3, 4].");
    const int count = parse_items(parser, clause, is_range ? ")" : "]");
    if (is_range && (count == 0 || count > 3)) {
        fail(parser, source, "cannot take that", "Give it one to three numbers.");
    }
    clause->kind = is_range ? CLAUSE_RANGE : CLAUSE_LIST;
    const bool is_innermost = next_clause(parser, false).length == 0;
    clause->name = is_innermost ? NODE_INNERMOST : NODE_LOOP + clause->loop;
    parser->names[clause->name] = name;
    parser->rules->depth = (int)greater(parser->rules->depth, clause->loop + 1);
}

// result = part ["," part ["," part]], where part = expression | "(" items ")", as the heap is
static void parse_result(Parser *parser, Clause *result) {
    const int width = parser->rules->width;
    result->kind = CLAUSE_RESULT;
    do {
        const Token opening = parser->token;
        if (result->item_count == 3 * width) {
            fail(parser, opening, "starts a fourth heap", "A move may leave one to three.");
        } else if (width == 1) {
            parse_item(parser, result);
        } else if (!accept(parser, "(") || parse_items(parser, result, ")") != width) {
            fail(parser, opening, "starts no heap", "Bracket as many numbers as before ->.");
        }
    } while (accept(parser, ","));
}

// rule = heap "->" result {"if" expression | loop}, of which it returns the length
// The result uses the names of the loops, so it is passed over at first, and parsed after them.
static int parse_rule(Parser *parser) {
    static const char go_on[] = "Write an operator, for, if, or ; before another rule.";
    Rule rule = {parser->token.at, 0, parser->rules->clause_count};
    memset(&parser->names[NODE_HEAP], 0, sizeof parser->names - NODE_HEAP * sizeof(Token));
    parse_heap(parser);
    expect(parser, "->", "A rule is one line, and starts as n -> or (x, y) -> does.");
    const Token result = parser->token;
    const Token clauses = parser->token = next_clause(parser, true);
    for (int loops = 0; parser->token.length > 0;) {
        Clause *clause = add_clause(parser);
        if (accept(parser, "if")) {
            parse_item(parser, clause);
        } else if (is(parser->token, "for") && loops == MOST_LOOPS) {
            fail(parser, parser->token, "starts a fifth loop", "A rule may have four.");
        } else {
            expect(parser, "for", go_on);
            clause->loop = loops++;
            parse_loop(parser, clause);
        }
    }
    rule.length = parser->token.at - rule.at;
    parser->token = result;
    parse_result(parser, add_clause(parser));
    if (parser->token.at != clauses.at) {
        fail_here(parser, go_on);
    }
    return (parser->rules->rules[parser->rules->rule_count++] = rule).length;
}

// rules = {[rule] ["#" comment] (";" | line end)}
void rules_compile(Rules *rules, const Argument *text, RuleError *error) {
    memset(rules, 0, offsetof(Rules, nodes[NODE_INNERMOST + 1]));
    const int mark = strncmp(text->text, "\ufeff", 3) == 0 ? 3 : 0;
    rules->text = text->text + mark;
    rules->node_count = NODE_INNERMOST + 1;
    rules->nodes[NODE_ONE].value = 1;
    rules->nodes[NODE_MINUS_ONE].value = -1;
    rules->nodes[NODE_INNERMOST].vector = rules->vector_count = 1;
    Parser parser = {
        rules, error, .end = (int)text->count - mark, .guard = NODE_ONE,
        .names = {PLAIN("False"), PLAIN("True"), PLAIN(""), PLAIN("first"), PLAIN("second")}};
    for (int at = 0; at < parser.end;) {
        at = (parser.token = token_at(&parser, at)).at;
        at += parser.token.length > 0 ? parse_rule(&parser) : 0;
        at += rules->text[at] == '#' ? (int)strcspn(rules->text + at, "\r\n") : 1;
    }
    rules->lanes = (int)lesser(MOST_LANES, MOST_NODES / (rules->vector_count + 1));
    if (rules->rule_count == 0) {
        give_up(
            refuse(invalid_rules(error), "Line 1, column 1: there is no rule. Try n -> n - 1."));
    }
}
