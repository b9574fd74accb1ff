package quint.cli.internal.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quint.cli.internal.Columns;
import quint.cli.internal.Shell;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.cli.internal.drawing.NumberedMenu;

/**
 * A conversation on standard input and output: numbered questions, and words such as {@code quit}.
 *
 * <p>Any thread may call any method. Everything happens in order on the thread that calls {@link
 * #run}, the words' actions included. Piped input waits for a question, so a script can give all
 * its answers at once.
 */
public final class Terminal implements Executor {
  private static final Map<String, String> SYNONYMS = Map.of("?", "help", "exit", "quit");

  private record Word(String usage, String help, boolean anyTime, Consumer<String> action) {}

  private record Question(NumberedMenu menu, CompletableFuture<Integer> reply) {}

  private final Shell shell;
  private final boolean interactive;
  private final int columns;
  private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
  private final Map<String, Word> words = Collections.synchronizedMap(new LinkedHashMap<>());
  private volatile Runnable atEndOfInput = this::stop;
  private @Nullable Question question;
  private @Nullable String unread;
  private boolean reading;
  private boolean inputEnded;
  private boolean endHandled;
  private boolean listening;
  private boolean prompting;
  private boolean stopped;

  public Terminal(Shell shell) {
    this.shell = shell;
    this.interactive = shell.isInteractive();
    this.columns = shell.columns();
  }

  public int columns() {
    return columns;
  }

  /**
   * Adds or replaces a word. In piped input it waits for a question, as an answer does.
   *
   * @param usage the word and what may follow it, such as {@code save [FILE]}
   * @param action is given the rest of the line
   */
  public void addWord(String usage, String help, Consumer<String> action) {
    words.put(firstWord(usage), new Word(usage, help, false, action));
  }

  /** Adds a word that is read and obeyed even while nothing is being asked. */
  public void addWordAtAnyTime(String usage, String help, Consumer<String> action) {
    words.put(firstWord(usage), new Word(usage, help, true, action));
    execute(() -> listening = true);
  }

  /** Takes away all the words but {@code help}. */
  void forgetWords() {
    words.keySet().removeIf(word -> !word.equals("help"));
  }

  /**
   * Sets what happens, once, when a question meets the end of the input. The default is to stop.
   */
  public void atEndOfInput(Runnable action) {
    atEndOfInput = action;
  }

  public void print(List<TextLine> lines) {
    execute(() -> show(lines));
  }

  /** Prints a line that stands out, such as a peer's chat. An open question stays open. */
  public void notice(String text) {
    print(TextLine.EMPTY.thenWrapped(text, Style.ACCENT, columns));
  }

  /** Prints a warning on standard error. */
  public void warn(String text) {
    execute(
        () -> {
          endPrompt();
          shell.warn(text);
        });
  }

  /** Wipes the screen, so that the next person can't read it. */
  public void clear() {
    execute(shell.out()::clearScreen);
  }

  /** Asks for one of some answers, by its index. Cancel the result to withdraw the question. */
  public CompletableFuture<Integer> ask(String text, List<String> answers) {
    return ask(NumberedMenu.of(text, answers));
  }

  /** As {@link #ask(String, List)}, for answers with remarks. */
  public CompletableFuture<Integer> ask(NumberedMenu menu) {
    Question asked = new Question(menu, new CompletableFuture<>());
    execute(
        () -> {
          if (!asked.reply().isDone()) {
            show(menu.lines(columns));
            question = asked;
          }
        });
    return asked.reply();
  }

  /** Prints the open question again, if there is one, after text that has pushed it away. */
  public void askAgain() {
    execute(() -> openQuestion().ifPresent(open -> show(open.menu().lines(columns))));
  }

  /** Waits for the Enter key. */
  public CompletableFuture<Integer> pause(String text) {
    return ask(text, List.of());
  }

  @Override
  public void execute(Runnable task) {
    tasks.add(task);
  }

  /** Makes {@link #run} return, after what has been asked of this terminal so far. */
  public void stop() {
    execute(() -> stopped = true);
  }

  /** Makes {@link #run} throw. */
  public void fail(Throwable failure) {
    execute(
        () -> {
          throw new CompletionException(failure);
        });
  }

  /** Runs tasks and reads input until it is stopped. A terminal runs only once. */
  public void run() throws InterruptedException {
    addWord("help", "list these words", rest -> show(help()));
    try (Keyboard keyboard = new Keyboard(shell.in())) {
      while (!stopped) {
        // Input waits until no task is queued, so it never answers a question about to be
        // withdrawn.
        if (!tasks.isEmpty() || !pollInput(keyboard)) {
          tasks.take().run();
        }
      }
    } finally {
      endPrompt();
    }
  }

  /** Prompts, and handles or asks for a line. Returns whether it handled a line or the end. */
  private boolean pollInput(Keyboard keyboard) {
    Question open = openQuestion().orElse(null);
    if (open != null && !prompting && !endHandled) {
      shell.out().prompt(TextLine.of("> ", Style.STRONG));
      prompting = true;
    }
    if (unread != null) {
      return handleLine(unread, open);
    } else if (inputEnded && !endHandled && (open != null || interactive)) {
      endHandled = true;
      atEndOfInput.run();
      return true;
    } else if (!reading && !inputEnded && (open != null || listening)) {
      reading = true;
      keyboard.next(line -> execute(() -> received(line)));
    }
    return false;
  }

  private Optional<Question> openQuestion() {
    return Optional.ofNullable(question).filter(asked -> !asked.reply().isDone());
  }

  private void received(Optional<String> line) {
    reading = false;
    inputEnded = line.isEmpty();
    unread = line.orElse(null);
  }

  private boolean handleLine(String line, @Nullable Question open) {
    String first = firstWord(line);
    Word word = words.get(SYNONYMS.getOrDefault(first, first));
    if (open == null && !interactive && (word == null || !word.anyTime())) {
      return false;
    }
    unread = null;
    if (prompting && !interactive) {
      shell.out().line(TextLine.of(line));
    }
    prompting = false;
    if (word != null) {
      word.action().accept(line.replaceFirst("^\\S+\\s*", ""));
    } else if (open != null) {
      answer(open, line);
    } else if (!line.isEmpty()) {
      notice("Nothing is being asked of you just now.");
    }
    return true;
  }

  private void answer(Question open, String line) {
    OptionalInt index = open.menu().read(line);
    if (index.isPresent()) {
      open.reply().complete(index.getAsInt());
    } else {
      String complaint =
          line.isEmpty() ? "" : '"' + Columns.cut(line, 30) + "\" is not an answer. ";
      notice(complaint + "Type " + open.menu().range() + ", or help.");
    }
  }

  private List<TextLine> help() {
    List<List<TextLine>> rows = new ArrayList<>();
    rows.add(
        List.of(
            TextLine.of("  1, 2, ...", Style.STRONG),
            TextLine.of("answer; its first word works too")));
    for (Word word : List.copyOf(words.values())) {
      rows.add(List.of(TextLine.of("  " + word.usage(), Style.STRONG), TextLine.of(word.help())));
    }
    return Columns.table(rows, column -> false);
  }

  private void show(List<TextLine> lines) {
    if (!lines.isEmpty()) {
      endPrompt();
      shell.out().lines(lines);
    }
  }

  private void endPrompt() {
    if (prompting) {
      prompting = false;
      shell.out().line(TextLine.EMPTY);
    }
  }

  private static String firstWord(String line) {
    return line.split("\\s", 2)[0].toLowerCase(Locale.ROOT);
  }
}
