package quint.bots;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import quint.ai.Agent;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.bots.internal.BotProgram;
import quint.bots.internal.CommandWords;
import quint.bots.internal.GuardedAgent;
import quint.bots.internal.Seats;
import quint.effects.internal.yaml.Names;
import quint.engine.BotFailure;
import quint.engine.Refusal;
import quint.saves.SavedSeat;

/**
 * The players that can take a seat, by name. It has the levels, and whatever its user adds. Only
 * {@link #entrant} reads a command, so give that what the user has typed, and give {@link #find}
 * what comes from a file. Closing it ends its programs, as the end of the JVM does. Thread-safe.
 *
 * <pre>{@code
 * try (Roster roster = new Roster()) {
 *   List<Entrant> both = List.of(roster.entrant("bot:python3 mine.py"), roster.entrant("expert:2"));
 *   Tally tally = Series.of(rules, both, 7).play(0, 100);
 * }
 * }</pre>
 */
public final class Roster implements AutoCloseable {

  private static final Set<String> RESERVED =
      Set.of(SavedSeat.HUMAN, SavedSeat.REMOTE, "computer", "bot");

  private final Map<String, Agent> agents = new LinkedHashMap<>();
  private final Map<List<String>, BotProgram> programs = new HashMap<>();
  private final Duration limit;
  private final Consumer<String> errorOutput;

  /** A roster of the levels, in which a player of one's own has 20 seconds for an answer. */
  public Roster() {
    this(Duration.ofSeconds(Seats.USUAL_SECONDS), line -> {});
  }

  /**
   * A roster of the levels.
   *
   * @param limit how long a player of one's own may take over an answer
   * @param errorOutput is given each line that a program writes there, on any thread
   */
  public Roster(Duration limit, Consumer<String> errorOutput) {
    this.limit = limit;
    this.errorOutput = errorOutput;
    Stream.of(Level.values()).forEach(level -> agents.put(level.id(), level));
  }

  /**
   * Adds an agent. When it throws, hangs or gives an answer that there isn't, that is a {@link
   * BotFailure}.
   *
   * @throws Refusal if its id is taken, or is no name
   */
  public synchronized Roster add(Agent agent) {
    String id = Names.normal(String.valueOf(agent.id()));
    if (!id.matches("[\\p{L}\\p{N}-]+")) {
      throw new Refusal(
          "a player's name must be letters, digits and hyphens, not " + Names.quote(id));
    } else if (isTaken(id)) {
      throw new Refusal("there is already a player called " + Names.quote(id));
    }
    agents.put(id, new GuardedAgent(id, id, agent, limit));
    return this;
  }

  /** The levels, and then the others in the order in which they came. */
  public synchronized List<Agent> agents() {
    return List.copyOf(agents.values());
  }

  /** As {@link #entrant(String, double)}, at the usual effort. */
  public Entrant entrant(String seat) {
    return entrant(seat, 1);
  }

  /**
   * The player that the user has named: as for {@link #find}, or {@code bot:COMMAND}. The command
   * is started when it is first needed, and from now on its {@link Agent#id} finds it too.
   *
   * @throws Refusal if there is no such player or program
   */
  public synchronized Entrant entrant(String seat, double effort) {
    String typed = seat.strip();
    if (!isProgram(typed)) {
      return find(typed, effort);
    }
    String command = typed.substring(Seats.PROGRAM.length()).strip();
    BotProgram program =
        programs.computeIfAbsent(
            CommandWords.split(command), words -> enrol(Seats.PROGRAM + command, words));
    return new Entrant(
        Seats.PROGRAM + command, Objects.requireNonNull(agents.get(program.id())), effort);
  }

  /**
   * The player with a name, which may be followed by an effort, as in {@code expert:2}.
   *
   * @param effort for a name that has none
   * @throws Refusal if there is no such player. A command is none
   */
  public synchronized Entrant find(String seat, double effort) {
    if (isProgram(seat.strip())) {
      throw new Refusal("a file can't start a program, so " + Names.quote(seat) + " is not run");
    }
    String[] parts = seat.split(":", 2);
    Agent agent = agents.get(Names.normal(parts[0]));
    if (agent == null) {
      throw new Refusal(
          Names.quote(seat)
              + " can't sit here. Use one of: "
              + String.join(", ", agents.keySet())
              + "; a --plugin's player; or bot:COMMAND in quotes, as in \"bot:python3 mine.py\"");
    }
    return parts.length == 1
        ? new Entrant(agent.id(), agent, effort)
        : new Entrant(agent.id() + ":" + parts[1].strip(), agent, Seats.effort(parts[1]));
  }

  /** Tells each program that its input has ended, and soon stops what is left of it. */
  @Override
  public void close() {
    List<BotProgram> all;
    synchronized (this) {
      all = List.copyOf(programs.values());
    }
    all.forEach(BotProgram::close);
  }

  private BotProgram enrol(String label, List<String> words) {
    String name = CommandWords.nameOf(words);
    String id = name;
    for (int number = 2; isTaken(id); number++) {
      id = name + "-" + number;
    }
    BotProgram program = new BotProgram(id, words, errorOutput);
    agents.put(id, new GuardedAgent(id, label, program, limit));
    return program;
  }

  private boolean isTaken(String id) {
    return agents.containsKey(id) || RESERVED.contains(id);
  }

  private static boolean isProgram(String seat) {
    return seat.regionMatches(true, 0, Seats.PROGRAM, 0, Seats.PROGRAM.length());
  }
}
