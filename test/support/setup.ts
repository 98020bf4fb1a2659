import fc from 'fast-check';

fc.configureGlobal({ seed: 2718 });

// No test uses the network, and reading these certificates can double the start of a process.
delete process.env.NODE_EXTRA_CA_CERTS;
