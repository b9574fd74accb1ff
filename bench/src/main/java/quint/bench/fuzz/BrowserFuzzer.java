package quint.bench.fuzz;

/** Takes each line for a message from one of four pages to a table. */
final class BrowserFuzzer {
  private BrowserFuzzer() {}

  static void test(byte[] input) {
    try (FuzzTable table = new FuzzTable(null, false)) {
      Fuzzing.text(input).lines().limit(60).forEach(table::take);
    }
  }
}
