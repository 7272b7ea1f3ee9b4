macros:
  - name: reviewed_rows
    description: "`staged_rows` of one kind, with editors' corrections applied to `fields`. Adds `item_id` (a digest of the
      feed and the raw row), `decision` (null, approve, reject or correct), `approved_reasons` and `corrections` (a list of
      field, old_value and new_value). The domain decides what a rejection does."
  - {name: is_approved, description: Whether the row's `approved_reasons` settle the doubt with this rule and detail.}
  - {name: reason_key, description: The text by which a decision names one reason for review.}
  - {name: review_entries, description: "The ledger entries of approvals and corrections, from `reviewed_rows` columns and `keys`."}
  - {name: write_queue_snapshot, description: Copies `review_queue` to the Parquet file that the service reads.}
  - {name: beside_warehouse, description: The path of a file or folder beside the warehouse.}
  - {name: inbox_feeds, description: An optional feed for each of the given folders of the service's inbox.}
  - {name: review_kinds, description: The kind `decisions`.}
  - {name: review_runs, description: Whether a domain that sends items to review runs in this build.}
  - {name: review_models, description: "The review's seed, store and ledger models, by role."}
  - {name: review_implicit_feeds, description: The feed that reads the review page's decisions.}
