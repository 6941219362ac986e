package vantage.app.campaign;

import vantage.app.BadInputException;

/** A campaign as the database and the process engine know it, and as people do. */
public record Campaign(String id, String name) {
    public BadInputException lacks(String objectId) {
        return new BadInputException("The campaign " + name + " has no object \"" + objectId
                + "\". Give its accession number as the inventory has it.");
    }
}
