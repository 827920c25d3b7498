/* What the parts of the selector compiler share. Private to this folder. */
#ifndef CORE_QUERY_SELECTOR_PARSER_H
#define CORE_QUERY_SELECTOR_PARSER_H

#include "core/query/selector/expression.h"
#include "core/query/selector/selector.h"
#include "core/query/selector/token.h"

struct selector_parser {
    struct selector *selector;
    struct arena *arena; /* the selector's */
    const struct decode_options *options;
    struct text source;
    struct token token; /* the next to be read */
    size_t end;         /* of the last that was read */
    size_t depth;
    struct expression **link; /* where the next that is made joins the list of all */
    struct selector_error *error;
};

/* parser.c: the grammar. False on an error. */
bool parser_run(struct selector_parser *parser);

/* Sets the error, at this part of the source. */
void parser_refuse(struct selector_parser *parser, struct text place, const char *format, ...)
    PRINTF_LIKE(3, 4);
#define REFUSE(parser, place, ...) (parser_refuse(parser, place, __VA_ARGS__), false)

/* operand.c: each makes the expression that its token spells. False on an error. */
bool operand_number(struct selector_parser *parser, struct expression *literal, struct text numeral,
                    bool negative);
bool operand_bytes(struct selector_parser *parser, struct expression *literal);
bool operand_name(struct selector_parser *parser, struct expression *name);

/* The text of a string token. */
struct text operand_string(struct selector_parser *parser, struct text written);

/*
 * binding.c: each sees that the operands go together, resolves constants, and puts literals in the
 * form of the added name that they meet. False on an error.
 */
bool bind_condition(struct selector_parser *parser, struct expression *condition);
bool bind_arithmetic(struct selector_parser *parser, struct expression *arithmetic);
bool bind_comparison(struct selector_parser *parser, struct expression *comparison);
void bind_null_test(struct selector_parser *parser, struct expression *test);
bool bind_pattern(struct selector_parser *parser, struct expression *like,
                  struct expression *pattern);

/* literal.c: puts a literal in the form of the name's values. False where it can be none. */
bool literal_adapt(struct selector_parser *parser, struct expression *literal,
                   const struct expression *subject, bool for_equality);
bool literal_adapt_pattern(struct selector_parser *parser, struct expression *pattern,
                           const struct expression *subject);

#endif
