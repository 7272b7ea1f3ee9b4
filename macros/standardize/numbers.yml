macros:
  - name: parse_number
    description: A finite double, or null. Reads full-width digits, thousands separators and exponents. A comma is a decimal
      mark only where it cannot separate thousands, so `1,5` is 1.5 and `1,234` is 1234.
  - name: with_exponent
    description: Rewrites `1.2×10³` and `1.2×10^3` as `1.2E3`, and leaves other text as it is.
  - name: written_number
    description: The forms of a number that miss the fast path of `parse_number`.
  - name: shows_decimal_mark
    description: Whether the text is a number in which `mark`, a comma or a point, cannot separate thousands, as in `0,381`.
  - name: shows_decimal_comma
    description: "`shows_decimal_mark` for a comma, at little cost for plain numbers, for which it is null."
  - name: settled_number
    description: The text of a number, to be parsed, in the light of its file. Among decimal commas `1,250` becomes `1.250`.
      It is null if in doubt, as `1.250` is among decimal commas and `1,250` is among both marks.
  - name: chinese_integer
    description: The integer in `05`, `十五`, `一百零五` or `一〇五` (up to 9999 with 十, 百 and 千), or null.
