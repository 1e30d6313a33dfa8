/* digdun generate and digdun import */
#ifndef CLI_GENERATE_H
#define CLI_GENERATE_H

#include "arguments.h"
#include "messages.h"

exit_status run_generate(const arguments *given, digdun_generator *generator);
exit_status run_import(const arguments *given, digdun_generator *generator);

#endif
