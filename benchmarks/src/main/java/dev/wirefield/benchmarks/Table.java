package dev.wirefield.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Rows that share their columns, printed as Markdown. */
record Table(String title, List<String> header, List<Row> rows) {
    Table only(Pattern labels) {
        return new Table(
                title,
                header,
                rows.stream().filter(row -> labels.matcher(row.label()).find()).toList());
    }

    String print() {
        StringBuilder text = new StringBuilder("\n" + title + "\n\n")
                .append(line("", header))
                .append("|---".repeat(header.size() + 1))
                .append("|\n");
        for (Row row : rows) {
            List<String> columns = new ArrayList<>(row.columns().get());
            columns.addAll(Collections.nCopies(header.size() - columns.size(), ""));
            text.append(line(row.label(), columns));
        }
        return text.toString();
    }

    private static String line(String label, List<String> columns) {
        return "| " + label + " | " + String.join(" | ", columns) + " |\n";
    }
}
