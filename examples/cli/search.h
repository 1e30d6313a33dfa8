/* digdun search */
#ifndef CLI_SEARCH_H
#define CLI_SEARCH_H

#include "arguments.h"
#include "messages.h"

exit_status run_search(const arguments *given, digdun_generator *generator);

#endif
