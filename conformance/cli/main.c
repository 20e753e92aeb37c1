#include "cli/command.h"

int main(int argc G_GNUC_UNUSED, char **argv)
{
    return lab_main(argv);
}
