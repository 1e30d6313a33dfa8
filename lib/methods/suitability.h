/* Settings that do not suit the method. A requirement among them is refused, and the rest are
 * warnings. */
#ifndef DDN_METHODS_SUITABILITY_H
#define DDN_METHODS_SUITABILITY_H

#include "../base/error.h"
#include "../options/settings.h"

digdun_status ddn_check_suitability(const ddn_settings *settings, digdun_error *error);
void ddn_warn_of_unsuited(const ddn_settings *settings, ddn_warnings *warnings);

#endif
