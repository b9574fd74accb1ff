package quint.web.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.web.internal.room.Chair;
import quint.web.internal.room.RoomPlan;

/**
 * Opens tables on loopback for the browser tests, until its input ends. Each line in is an {@link
 * Order} as JSON, and is answered by a line with the table's port and links.
 */
public final class TablesOnDemand {
  /**
   * Closes the table on {@code port}, as a host does that is stopped, and opens one if it has a
   * {@code pack}.
   *
   * @param home the folder of its autosaves
   */
  record Order(
      String home,
      int port,
      String pack,
      long seed,
      List<String> seats,
      Map<String, String> options,
      URI outside) {}

  private TablesOnDemand() {}

  public static void main(String[] args) throws Exception {
    ObjectMapper json = new ObjectMapper();
    Map<Integer, WebTable> open = new HashMap<>();
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      Order order = json.readValue(line, Order.class);
      Optional.ofNullable(open.remove(order.port())).ifPresent(WebTable::close);
      if (order.pack() == null) {
        System.out.println("{}");
        continue;
      }
      Pack pack =
          TestProgram.PACKS
              .load(order.pack())
              .with(new GameSetup(order.seats().size(), order.options()));
      List<Chair> chairs =
          order.seats().isEmpty()
              ? RoomPlan.open(pack, List.of(), null).chairs()
              : TestProgram.plan(pack, 0, order.seats().toArray(String[]::new)).chairs();
      RoomPlan plan = new RoomPlan(pack, chairs, List.of(), order.seed(), null, null, 0);
      WebTable table =
          new TestProgram(Path.of(order.home())).open(plan, order.port(), order.outside());
      open.put(table.port(), table);
      System.out.println(
          json.writeValueAsString(
              Map.of(
                  "port",
                  table.port(),
                  "url",
                  table.invitation().url(),
                  "hostUrl",
                  table.hostUrl())));
    }
    open.values().forEach(WebTable::close);
  }
}
