#pragma once

// JSON for our own records (see JsonFields.h). Replies from job sites are read with markup/ instead.

#include "base/JsonReader.h"
#include "base/JsonWriter.h"
