package quint.client.internal.studio;

import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;

/** The tabs under the editor: the pack's problems, the sandbox's trace, and a job's results. */
final class OutputTabs {
  enum Tab {
    PROBLEMS,
    TRACE,
    RESULTS
  }

  private static final String NO_TRACE =
      "Play on the table. Each event is listed here, a click away from its line.";

  private final JTabbedPane tabs = new JTabbedPane();
  private final List<JList<OutputLine>> lists = new ArrayList<>();

  OutputTabs(Consumer<OutputLine> chosen) {
    for (String title : List.of("Problems", "Trace", "Results")) {
      int tab = lists.size();
      lists.add(
          PlainSwing.list(
              title, row -> chosen.accept(lists.get(tab).getModel().getElementAt(row))));
      tabs.addTab(title, new JScrollPane(lists.get(tab)));
    }
    lists.get(Tab.RESULTS.ordinal()).setFont(new Font(Font.MONOSPACED, Font.PLAIN, 12));
  }

  JComponent component() {
    return tabs;
  }

  void set(Tab tab, List<OutputLine> messages) {
    JList<OutputLine> list = lists.get(tab.ordinal());
    String ifEmpty = tab == Tab.TRACE ? NO_TRACE : "None.";
    list.setListData(
        (messages.isEmpty() ? List.of(OutputLine.of(ifEmpty)) : messages)
            .toArray(OutputLine[]::new));
    list.ensureIndexIsVisible(tab == Tab.TRACE ? messages.size() - 1 : 0);
  }

  void show(Tab tab) {
    tabs.setSelectedIndex(tab.ordinal());
  }
}
