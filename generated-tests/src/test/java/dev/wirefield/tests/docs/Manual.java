package dev.wirefield.tests.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The pages of the project at {@code root}, and where they are out of step with its files. */
record Manual(Path root) {
    List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(root.resolve("README.md"), root.resolve("CONTRIBUTING.md")));
        if (Files.isDirectory(root.resolve("docs"))) {
            try (Stream<Path> files = Files.list(root.resolve("docs"))) {
                files.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
            }
        }
        return pages.stream().filter(Files::exists).toList();
    }

    List<String> faultsOf(Path file) throws IOException {
        Page page = Page.parse(Files.readAllLines(file));
        List<String> faults = new ArrayList<>();
        for (Excerpt excerpt : page.excerpts()) {
            Path source = root.resolve(excerpt.source());
            if (Files.isRegularFile(source)) {
                excerpt.mismatchWith(Files.readAllLines(source)).ifPresent(faults::add);
            } else {
                faults.add("no file to quote: " + excerpt.source());
            }
        }
        for (String link : page.relativeLinks()) {
            if (!resolves(link, file)) {
                faults.add("broken link: " + link);
            }
        }
        return faults;
    }

    private static boolean resolves(String link, Path from) throws IOException {
        String[] parts = link.split("#", 2);
        Path target = parts[0].isEmpty() ? from : from.resolveSibling(parts[0]);
        if (!Files.exists(target)) {
            return false;
        }
        boolean namesHeading = parts.length == 2 && target.toString().endsWith(".md");
        return !namesHeading || Page.parse(Files.readAllLines(target)).anchors().contains(parts[1]);
    }
}
