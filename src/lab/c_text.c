#include "lab/c_text.h"

#include <ctype.h>
#include <string.h>

bool is_word_letter(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

size_t word_length(const char *text)
{
    const bool number = isdigit((unsigned char)*text);
    size_t length = 0;
    while (is_word_letter(text[length]) || (number && text[length] == '.'))
        length++;
    return length;
}

bool word_is(const char *text, const char *word)
{
    return word_length(text) == strlen(word) && strncmp(text, word, strlen(word)) == 0;
}

const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t\n");
}

const char *closing_bracket(const char *open)
{
    int depth = 0;
    for (; *open; open++) {
        depth += (*open == '(' || *open == '{') - (*open == ')' || *open == '}');
        if (depth == 0)
            break;
    }
    return open;
}

/* The length of the comment, string or preprocessor line that begins at `text`, or 0. */
static size_t non_code_length(const char *text)
{
    if (text[0] == '/' && text[1] == '*') {
        const char *end = strstr(text + 2, "*/");
        return end ? (size_t)(end - text) + 2 : strlen(text);
    }
    const bool quoted = *text == '"' || *text == '\'';
    if (!quoted && *text != '#' && !(text[0] == '/' && text[1] == '/'))
        return 0;
    size_t length = 1;
    while (text[length] && text[length] != '\n' && !(quoted && text[length] == *text))
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    return length + (quoted && text[length] == *text);
}

void blank_non_code(char *text)
{
    while (*text) {
        const size_t length = non_code_length(text);
        for (size_t i = 0; i < length; i++)
            text[i] = text[i] == '\n' ? '\n' : ' ';
        text += length > 0 ? length : 1;
    }
}

const char *next_word(const char *text)
{
    while (*text && !is_word_letter(*text))
        text++;
    return text;
}
