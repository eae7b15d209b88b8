package dev.wirefield.tests.formats;

import dev.wirefield.Code;
import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Numbering;
import dev.wirefield.Reserved;
import dev.wirefield.Unknown;

/** The header of a DNS message (RFC 1035, with the two flags of RFC 4035). */
// spotless:off
@Message(size = 12, numbering = Numbering.MSB0, word = 16)
@Reserved(offset = 2, bits = "9")
@Example(hex = "BE EF 81 A3 00 01 00 00 00 02 00 03",
        values = {"id=0xBEEF", "response=true", "opcode=QUERY", "authoritative=false", "truncated=false",
            "recursionDesired=true", "recursionAvailable=true", "authenticData=true", "checkingDisabled=false",
            "responseCode=NAME_ERROR", "questions=1", "answers=0", "authorities=2", "additionals=3"})
public interface DnsHeader {
    /** Pairs a response with its query. */
    @Field(offset = 0, word = 16) @Hex int id();
    /** A response, not a query. */
    @Field(offset = 2, bits = "0") boolean response();
    /** The kind of query. */
    @Field(offset = 2, bits = "1-4") Opcode opcode();
    /** The server is an authority for the name. */
    @Field(offset = 2, bits = "5") boolean authoritative();
    /** The message was cut to fit. */
    @Field(offset = 2, bits = "6") boolean truncated();
    /** The client asks the server to pursue the query. */
    @Field(offset = 2, bits = "7") boolean recursionDesired();
    /** The server will pursue queries. */
    @Field(offset = 2, bits = "8") boolean recursionAvailable();
    /** The server has verified the signatures. */
    @Field(offset = 2, bits = "10") boolean authenticData();
    /** The client will verify the signatures itself. */
    @Field(offset = 2, bits = "11") boolean checkingDisabled();
    /** How the query ended. */
    @Field(offset = 2, bits = "12-15") ResponseCode responseCode();
    /** Entries in the question section. */
    @Field(offset = 4, word = 16) int questions();
    /** Records in the answer section. */
    @Field(offset = 6, word = 16) int answers();
    /** Records in the authority section. */
    @Field(offset = 8, word = 16) int authorities();
    /** Records in the additional section. */
    @Field(offset = 10, word = 16) int additionals();

    /** The kinds of query. */
    enum Opcode { @Code(0) QUERY, @Code(2) STATUS, @Code(4) NOTIFY, @Code(5) UPDATE, @Unknown OTHER }

    /** The outcomes of a query. */
    enum ResponseCode {
        @Code(0) NO_ERROR, @Code(1) FORMAT_ERROR, @Code(2) SERVER_FAILURE, @Code(3) NAME_ERROR,
        @Code(4) NOT_IMPLEMENTED, @Code(5) REFUSED, @Unknown OTHER
    }
}
// spotless:on
