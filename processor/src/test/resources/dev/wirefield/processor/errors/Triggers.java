import dev.wirefield.*;

class Triggers {
    @Message interface Broken {}
    //! [wirefield:size] ...

    @RoundTripTests
    //! [wirefield:tests] @RoundTripTests names no layout. List some, as in @RoundTripTests(Bth.class), or give packages = "...".
    class Nothing {}

    @RoundTripTests(packages = {"no.such", "not a name", "java.util.regex"})
    //! [wirefield:tests] @RoundTripTests found no @Message interface in the package "no.such". Check its spelling and the class path; subpackages must be listed themselves.
    //! [wirefield:tests] @RoundTripTests found no @Message interface in the package "not a name". ...
    //! [wirefield:tests] @RoundTripTests found no @Message interface in the package "java.util.regex". ...
    class Packages {}

    @RoundTripTests({String.class, int[].class, Broken.class})
    //! [wirefield:tests] @RoundTripTests lists String, which has no @Message. List the layout's interface.
    //! [wirefield:tests] @RoundTripTests lists int[], ...
    //! [wirefield:tests] @RoundTripTests covers Triggers.Broken, which has a mistake of its own, [wirefield:size] at Broken. Mend that first.
    class Classes {}
}
