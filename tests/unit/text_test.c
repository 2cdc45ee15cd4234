#include "arithmetic.h"
#include "base/text.h"
#include "support/unit.h"

#include <string.h>

TEST(every_character_survives_utf8) {
    for (uint32_t character = 0; character <= 0x10ffff; character++) {
        char bytes[4];
        size_t length = utf8_write(character, bytes);
        uint32_t read = 0;
        bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
        assert_int_equal(utf8_read((Text){bytes, length}, &read), is_surrogate ? 0 : length);
        assert_int_equal(read, is_surrogate ? 0 : character);
        assert_int_equal(utf8_read((Text){bytes, length - 1}, &read), 0);
    }
}

TEST(quoted_text_is_one_valid_line) {
    static const char *const cases[][2] = {
        {"caf\u00e9", "caf\u00e9"},    {"a\r\nb\x1b\x7f", "a\\x0d\\x0ab\\x1b\\x7f"},
        {"\xc0\x80", "\\xc0\\x80"},    {"\xc2\x9b", "\\xc2\\x9b"},
        {"\xe2\x82!", "\\xe2\\x82!"},  {"\xf4\x90\x80\x80\xff", "\\xf4\\x90\\x80\\x80\\xff"},
        {"\u2028", "\\xe2\\x80\\xa8"}, {"\u2029", "\\xe2\\x80\\xa9"},
    };
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        assert_string_equal(quote(text_of(cases[i][0])).text, cases[i][1]);
    }
}

TEST(long_text_is_cut_between_characters) {
    char euros[3 * 100];
    for (size_t i = 0; i < sizeof euros; i += 3) {
        utf8_write(0x20ac, euros + i);
    }
    Quote cut = quote((Text){euros, sizeof euros});
    size_t kept = strlen(cut.text) - strlen("...");
    assert_int_equal(kept % 3, 0);
    assert_memory_equal(cut.text, euros, kept);
    assert_string_equal(cut.text + kept, "...");
}

static void check_decoding(Text bytes, const char *expected) {
    TextStream stream = {.source = byte_source_of(&bytes)};
    char out[TEXT_STREAM_PIECE];
    assert_int_equal(text_stream_read(&stream, out), strlen(expected));
    assert_memory_equal(out, expected, strlen(expected));
    assert_int_equal(text_stream_read(&stream, out), 0);
}

#define BYTES(literal) ((Text){literal, sizeof(literal) - 1})

TEST(utf16_becomes_utf8) {
    check_decoding(BYTES("\xff\xfe[\0\x3d\xd8\0\xde"), "\ufeff[\U0001f600");
    check_decoding(BYTES("\xfe\xff\0[\xd8\x3d\xde\0"), "\ufeff[\U0001f600");
    check_decoding(BYTES("[\0]\0"), "[]");
    check_decoding(BYTES("\0[\0]"), "[]");
}

TEST(broken_utf16_stays_broken) {
    check_decoding(BYTES("[\0]"), "[\xff");
    check_decoding(BYTES("[\0\x3d\xd8"), "[\xff");
    check_decoding(BYTES("[\0\x3d\xd8]\0"), "[\xff");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_survives_utf8),
        cmocka_unit_test(quoted_text_is_one_valid_line),
        cmocka_unit_test(long_text_is_cut_between_characters),
        cmocka_unit_test(utf16_becomes_utf8),
        cmocka_unit_test(broken_utf16_stays_broken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
