macros:
  - name: parse_number
    description: A finite double, or null. Reads full-width digits, thousands separators and exponents. A comma is a decimal
      mark only where it cannot separate thousands, so `1,5` is 1.5 and `1,234` is 1234.
  - name: written_number
    description: The forms of a number that miss the fast path of `parse_number`.
  - name: chinese_integer
    description: The integer in `05`, `十五`, `一百零五` or `一〇五` (up to 9999 with 十, 百 and 千), or null.
