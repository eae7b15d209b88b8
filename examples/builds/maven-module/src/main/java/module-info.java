module com.acme.wire {
    requires static dev.wirefield;
    requires static lombok;
    requires dev.wirefield.messages;
}
