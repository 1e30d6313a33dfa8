/* Tiled's custom properties: a list of names, types and values. As in json_stream.h, references are
 * taken over and NULL is passed on. */
#ifndef DDIO_TILED_PROPERTIES_H
#define DDIO_TILED_PROPERTIES_H

#include "../json/json_stream.h"

/* From an object whose values are strings, integers and booleans. */
json_t *ddio_properties(json_t *values);

/* For the types that JSON lacks. */
json_t *ddio_with_property(json_t *properties, const char *name, const char *type, json_t *value);

#endif
