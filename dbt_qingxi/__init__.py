"""dbt imports every package named dbt_* before it parses a project. This one only makes dbt quicker.

It relies on the exact versions that qingxi pins, and changes no result.
"""

import atexit
import functools
import gc

import dbt.compilation
import dbt.config.renderer
import mashumaro.jsonschema.schema
import parsedatetime
from dbt_common.clients.jinja import MacroFuzzEnvironment
from dbt_common.utils.encoding import JSONEncoder

from qingxi import dbt_shortcuts

dbt.compilation.inject_ctes_into_sql = dbt_shortcuts.inject_ctes_at_opening
MacroFuzzEnvironment._parse = dbt_shortcuts.parse_template_once  # type: ignore[assignment,method-assign]
MacroFuzzEnvironment.compile = dbt_shortcuts.compile_template_once  # type: ignore[assignment,method-assign]
dbt.config.renderer.get_rendered = dbt_shortcuts.render_unless_plain  # type: ignore[assignment,attr-defined]
mashumaro.jsonschema.schema._default = dbt_shortcuts.plain_default  # type: ignore[assignment]

# For the result of every statement, dbt's tables would build these constants anew.
parsedatetime.Constants = functools.cache(parsedatetime.Constants)

# dbt writes its manifest twice with json.dump, which uses the C encoder only if told to encode all at once.
JSONEncoder.iterencode = functools.partialmethod(JSONEncoder.iterencode, _one_shot=True)  # type: ignore[assignment,method-assign]

# dbt makes millions of objects that live until it exits, so looking for garbage among them is wasted.
gc.freeze()
gc.set_threshold(2_000_000)
atexit.register(gc.freeze)
