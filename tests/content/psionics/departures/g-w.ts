/** The header fields in which a power departs from the SRD's words, each with the reason. */
export default {};
