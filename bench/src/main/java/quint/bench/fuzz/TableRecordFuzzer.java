package quint.bench.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import quint.web.internal.room.TableRecord;

/** Opens a table again from the record that it has left on the disk, and lets guests play at it. */
final class TableRecordFuzzer {
  private static final List<String> VISIT =
      """
      0{"type":"join","code":"$host","name":"Ann"}
      1{"type":"join","code":"$code","name":"Bo"}
      0{"type":"start"}
      0{"type":"choose","game":"$game","question":$question,"choice":0}
      1{"type":"run","game":"$game","command":"RESIGN"}
      0{"type":"start"}
      """
          .lines()
          .toList();

  private TableRecordFuzzer() {}

  static void test(byte[] input) {
    Fuzzing.file("autosaves/table-" + FuzzTable.PORT + ".json", input);
    TableRecord.find(
            FuzzTable.AUTOSAVES, FuzzTable.PLAN, FuzzTable.ROSTER, FuzzTable.PORT, warning -> {})
        .ifPresent(
            record -> {
              try (FuzzTable table = new FuzzTable(record, false)) {
                VISIT.forEach(table::take);
              }
            });
  }

  /** The record after each step of a visit. */
  static List<byte[]> seeds() throws IOException {
    List<byte[]> seeds = new ArrayList<>();
    try (FuzzTable table = new FuzzTable(null, true)) {
      for (String line : VISIT) {
        table.take(line);
        seeds.add(Files.readAllBytes(FuzzTable.AUTOSAVES.tableFile(FuzzTable.PORT)));
      }
    }
    return seeds;
  }
}
