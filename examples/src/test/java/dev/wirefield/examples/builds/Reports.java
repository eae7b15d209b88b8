package dev.wirefield.examples.builds;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

/** Reads the XML reports that Maven and Gradle write: a build that ran no test is green too. */
final class Reports {
    private Reports() {}

    /** The simple names of the classes in which a test passed. */
    static Set<String> passedClasses(Path folder) throws IOException {
        Set<String> classes = new TreeSet<>();
        for (Path report : Folders.files(folder, ".xml")) {
            for (String name : Xml.select(report, "//testcase[not(skipped | failure | error)]/@classname")) {
                classes.add(name.substring(name.lastIndexOf('.') + 1));
            }
        }
        return classes;
    }
}
