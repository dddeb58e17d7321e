foreach name : ['check_layers']
  test(name, python, args: files('test_' + name + '.py'), suite: 'tools')
endforeach
