macros:
  - name: id_number
    description: >
      The 18-character citizen ID number (GB 11643), or null when the form, province, birth date or check character is
      wrong. A 15-digit number is widened.
  - name: id_check_character
    description: The check character for the first 17 digits of an ID number.
  - name: id_birth_date
    description: The birth date in an 18-character ID number.
  - name: id_sex_code
    description: The GB/T 2261.1 sex code in an 18-character ID number.
  - name: id_looks_rounded
    description: Whether text has the shape of an ID number that a spreadsheet stored as a number.
  - name: credit_code
    description: The unified social credit code (GB 32100) in upper case, or null when its form is wrong.
  - name: credit_code_check_character
    description: The check character for the first 17 characters of a credit code.
  - name: parse_amount
    description: An amount in yuan, exact to four decimal places. Null for other currencies and for unreadable text.
  - name: yuan_pattern
    description: A regex for the names of the yuan.
  - name: amount_in_yuan
    description: The yuan in a plain number of a unit such as 万元.
  - name: magnitude
    description: What a word such as 万 or 亿 multiplies a number by. One for no word, and null for an unknown one.
  - name: amount_in_capitals
    description: The yuan in an amount written in financial capitals.
  - name: phone_number
    description: A mainland mobile, landline or service number in one spelling, or null.
  - name: mask_value
    description: Hides all but the ends of a private value.
  - name: mask_numbers
    description: Hides the middle of everything in a text that is shaped like an ID or phone number.
  - name: address_head
    description: The part of an address that can name its region, as `resolved_addresses` takes it.
  - name: resolved_addresses
    description: >
      A query with one row for each address head that names a region: `head`, the `region_code` of the smallest place
      that is certain, and `is_county`, true when that is a current county or a city without counties.
