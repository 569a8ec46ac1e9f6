"""Parquet files."""

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from .blocks import File
from .limits import check_cells, check_expanded_size
from .source import Source, reporting_damage
from .values import from_value

_ROWS_PER_BATCH = 1024


def read(source: Source) -> File:
    with reporting_damage("Parquet file"):
        return File(None, (from_value(_read_frame(source.data), source.decimal),))


def _read_frame(data: bytes) -> pd.DataFrame:
    file = pq.ParquetFile(pa.BufferReader(data))
    groups = [file.metadata.row_group(n) for n in range(file.num_row_groups)]
    check_cells(sum(g.column(n).num_values for g in groups for n in range(g.num_columns)))
    check_expanded_size(sum(group.total_byte_size for group in groups))
    # The declared size counts a repeated string once, so the real one is watched too.
    batches, size = [], 0
    for batch in file.iter_batches(_ROWS_PER_BATCH, use_threads=False):
        batches.append(batch)
        size += batch.nbytes
        check_expanded_size(size)
    table = pa.Table.from_batches(batches, file.schema_arrow)
    # Through pandas, because only it can tell which columns were the index.
    return table.to_pandas(integer_object_nulls=True, use_threads=False)
