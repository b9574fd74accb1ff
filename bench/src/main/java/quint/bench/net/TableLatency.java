package quint.bench.net;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quint.bench.JavaProcess;
import quint.engine.Dice;
import quint.engine.internal.Daemons;

/**
 * Times each answer at a table for six, from the moment that a page sends it until the last of the
 * five other seats has all of its beats and its new view. The table is a {@code quint serve} of its
 * own on loopback, autosaving, with 50 spectators. The argument is its class path.
 */
public final class TableLatency {
  private static final int SEATS = 6;
  private static final int SPECTATORS = 50;
  private static final int FIRST = 500;
  private static final int WARM_UP = 2_000;
  private static final int MEASURED = 3_000;

  /** A person's next answer doesn't come while the spectators are still being sent the last. */
  private static final int PAUSE_MILLIS = 15;

  private final List<BenchPage> seats = new ArrayList<>();
  private final Dice dice = new Dice(1);

  private TableLatency() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path home = Files.createTempDirectory("quint");
    Path pack =
        Files.writeString(
            home.resolve("six.yaml"), "format: 2\nextends: crazy-eights\nplayers: " + SEATS + "\n");
    ProcessBuilder serve =
        JavaProcess.builder(
            List.of("-cp", args[0], "quint.cli.Quint"),
            "serve",
            "--bind",
            "127.0.0.1",
            "--port",
            "0",
            "--seed",
            "1",
            "--pack",
            pack.toString());
    serve.environment().put("QUINT_HOME", home.toString());
    Process table = serve.redirectError(ProcessBuilder.Redirect.PIPE).start();
    try {
      long[] nanos = new TableLatency().play(table.errorReader(StandardCharsets.UTF_8));
      System.out.println(AnswerLatency.HEADING);
      AnswerLatency.report("the first 500 answers", Arrays.copyOf(nanos, FIRST));
      AnswerLatency.report("3,000 answers, warm", Arrays.copyOfRange(nanos, WARM_UP, nanos.length));
    } finally {
      table.destroyForcibly().waitFor();
      AnswerLatency.delete(home);
    }
  }

  private long[] play(BufferedReader said) throws IOException, InterruptedException {
    Matcher open =
        said.lines()
            .map(Pattern.compile("Open http://.*:(\\d+)/#(.*)")::matcher)
            .filter(Matcher::matches)
            .findFirst()
            .orElseThrow();
    Daemons.named("news").newThread(() -> said.lines().forEach(line -> {})).start();
    for (int count = 0; count < SEATS + SPECTATORS; count++) {
      BenchPage page = new BenchPage(Integer.parseInt(open.group(1)), open.group(2), count < SEATS);
      if (count < SEATS) {
        seats.add(page);
      }
    }
    long[] nanos = new long[WARM_UP + MEASURED];
    List<BenchPage.Arrival> views = deal();
    for (int count = 0; count < nanos.length; ) {
      int asked = asked(views);
      if (asked < 0) {
        views = deal();
        continue;
      }
      String answer = anyAnswer(views.get(asked).json());
      Thread.sleep(PAUSE_MILLIS);
      long given = System.nanoTime();
      seats.get(asked).send(answer);
      BenchPage.Arrival own = seats.get(asked).nextView();
      views.set(asked, own);
      // An answer that can be taken back goes to nobody else yet.
      if (!own.text().contains("\"label\":\"Take back\",\"enabled\":true")) {
        for (int seat = 0; seat < SEATS; seat++) {
          if (seat != asked) {
            views.set(seat, seats.get(seat).nextView());
            nanos[count] = Math.max(nanos[count], views.get(seat).nanos() - given);
          }
        }
        count++;
      }
    }
    return nanos;
  }

  /** Starts a game or a rematch, and returns each seat's view once it is dealt. */
  private List<BenchPage.Arrival> deal() throws IOException, InterruptedException {
    seats.get(dice.below(SEATS)).send("{\"type\":\"start\"}");
    List<BenchPage.Arrival> views = new ArrayList<>();
    for (BenchPage seat : seats) {
      seat.nextView();
      views.add(seat.nextView());
    }
    return views;
  }

  /** The page that has a question, or -1 at the end of a game. */
  private static int asked(List<BenchPage.Arrival> views) {
    return views.stream()
        .map(view -> view.text().contains("\"question\":{"))
        .toList()
        .indexOf(true);
  }

  private String anyAnswer(JsonNode view) {
    JsonNode question = view.at("/view/question");
    return "{\"type\":\"choose\",\"game\":%s,\"question\":%s,\"choice\":%s}"
        .formatted(
            view.get("game"), question.get("id"), dice.below(question.path("choices").size()));
  }
}
