macros:
  - name: is_percent_encoded
    description: Whether a name holds percent-encoded bytes, as opposed to a percent sign.
  - name: percent_decoded
    description: A percent-encoded name decoded as UTF-8, or null if it is cut short or in another encoding.
  - name: is_program_placeholder
    description: Whether a name only says that the programme is not known, like 暂无节目信息.
  - name: without_picture_quality
    description: A programme's name with single spaces and without tags such as 高清, [HD] or 1080P.
  - name: with_numbering_spelled_out
    description: Rewrites S02E05, EP5, (05), _05 and the like as 第2季 and 第5集, and drops the 《》 around a title.
