/* The one reader and the one writer. Kills and full disks are for scenarios. */
#include "store/error.h"
#include "store/probe.h"
#include "store/read.h"
#include "store/write.h"
#include "tests/scratch.h"

#include <criterion/criterion.h>
#include <sys/stat.h>
#include <unistd.h>

TestSuite(store, .init = scratch_enter, .fini = scratch_leave);

#define BYTES(literal) ((Span){(literal), &(literal)[sizeof(literal) - 1]})

static void expect_entries(guint count)
{
    g_autoptr(GPtrArray) entries = store_list(".", "");
    cr_expect_eq(entries->len, count);
}

Test(store, nothing_changes_before_the_commit)
{
    scratch_write("a", "old");
    for (int commit = 0; commit < 2; commit++) {
        expect_entries(1);
        g_autoptr(Writer) writer = writer_open(".", NULL);
        cr_assert(writer_stage(writer, "./a", span_of("new"), WRITE_SYNC, NULL));
        cr_assert(writer_stage(writer, "./b", span_of("too"), WRITE_SCRATCH, NULL));
        scratch_expect("a", "old");
        cr_expect_eq(store_entry("b").kind, KIND_ABSENT);
        cr_assert(!commit || writer_commit(writer, NULL));
    }
    scratch_expect("a", "new");
    scratch_expect("b", "too");
    expect_entries(2);
}

Test(store, a_replaced_file_keeps_its_mode)
{
    scratch_write("a", "old");
    chmod("a", 0440);
    cr_assert(store_replace("./a", span_of("new"), WRITE_SYNC, NULL));
    struct stat status;
    cr_assert_eq(stat("a", &status), 0);
    cr_expect_eq(status.st_mode & 07777, 0440);
    scratch_expect("a", "new");
}

Test(store, a_new_file_overwrites_nothing)
{
    scratch_write("a", "mine");
    cr_expect_not(store_replace("./a", span_of("new"), WRITE_NEW, NULL));
    scratch_expect("a", "mine");
    expect_entries(1);
}

Test(store, a_directory_appears_whole)
{
    g_autoptr(Writer) writer = writer_open(".", NULL);
    NewFile files[] = {{"a", span_of("1")}, {"b", span_of("")}};
    cr_assert(writer_stage_directory(writer, "./d", files, 2, NULL));
    cr_expect_eq(store_entry("d").kind, KIND_ABSENT);
    cr_assert(writer_commit(writer, NULL));
    scratch_expect("d/a", "1");
    scratch_expect("d/b", "");
}

Test(store, an_unfinished_line_is_ended_before_an_append)
{
    scratch_write("a", "torn");
    g_autoptr(Writer) writer = writer_open(".", NULL);
    cr_assert(writer_append_line(writer, "./a", span_of("1\n"), NULL));
    cr_assert(writer_append_line(writer, "./a", span_of("2\n"), NULL));
    scratch_expect("a", "torn\n1\n2\n");
}

Test(store, a_held_lock_is_given_up_on_as_busy)
{
    g_autoptr(Writer) first = writer_open(".", NULL);
    g_autoptr(GError) error = NULL;
    cr_assert_null(writer_open(".", &error));
    cr_expect(g_error_matches(error, PWF_ERROR, PWF_ERROR_BUSY));
    writer_close(g_steal_pointer(&first));
    cr_expect(store_replace("./a", span_of(""), WRITE_SCRATCH, NULL));
}

Test(store, only_regular_files_within_the_limit_are_read)
{
    scratch_write("a", "1234");
    g_autoptr(Document) exact = store_read("a", 4, NULL);
    cr_expect(exact);
    g_autoptr(GError) error = NULL;
    cr_expect_null(store_read("a", 3, &error));
    cr_expect(g_error_matches(error, PWF_ERROR, PWF_ERROR_TOO_LARGE));
    cr_assert_eq(mkfifo("fifo", 0600), 0);
    cr_expect_null(store_read("fifo", MIB, NULL));
    cr_expect_null(store_read(".", MIB, NULL));
}

Test(store, a_word_is_the_same_however_it_was_saved)
{
    Span forms[] = {BYTES(" 12\n"), BYTES(UTF8_BOM "12\r\n"), BYTES("\xff\xfe\x31\0\x32\0\r\0\n\0"),
                    BYTES("\xfe\xff\0\x31\0\x32")};
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        scratch_write_bytes("a", forms[i]);
        g_autofree char *word = store_read_word("a", NULL);
        cr_expect_str_eq(word, "12");
    }
}

/* Dropping what cannot be decoded would lose it at the next edit. */
Test(store, broken_utf16_is_refused)
{
    Span forms[] = {BYTES("\xff\xfe\x31\0\x32"), BYTES("\xff\xfe\x31\0\x3d\xd8"),
                    BYTES("\xff\xfe\0\xde\x31\0")};
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        scratch_write_bytes("a", forms[i]);
        cr_expect_null(store_read("a", MIB, NULL), "%zu", i);
    }
}

Test(store, a_removed_directory_is_not_mistaken_for_the_root)
{
    g_autofree char *top = store_physical(".");
    cr_assert(mkdir("gone", 0700) == 0 && chdir("gone") == 0 && rmdir("../gone") == 0);
    g_unsetenv("PWD");
    g_autofree char *current = store_current_directory();
    cr_expect(store_same(current, "."));
    cr_assert(chdir(top) == 0);
}

Test(store, a_relative_pwd_is_not_trusted)
{
    g_setenv("PWD", ".", TRUE);
    g_autofree char *current = store_current_directory();
    cr_expect(g_path_is_absolute(current) && store_same(current, "."));
}
